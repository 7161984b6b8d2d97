import {
  joinCard,
  leadersCard,
  topsStrap,
  type Command,
  type GraphicName,
  type HallView,
  type Wording,
} from '@dcdl/protocol';
import { qrCode, send, t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { localOnlyWarning } from '../local-only-warning.js';
import { changeSettings } from './forms.js';
import type { Organiser } from './organiser.js';

function airButtons({ link: { connection } }: Organiser, { scene, board }: HallView): TemplateResult {
  const toggle = (label: Wording, graphic: GraphicName, show: Command | null) => {
    const isUp = connection.view?.air?.preview.includes(graphic) ?? false;
    const command: Command | null = isUp ? { type: 'hide', graphic } : show;
    return html`<button
      type="button"
      class="small"
      aria-pressed=${isUp}
      ?disabled=${!command}
      @click=${() => command && send(connection, command)}
    >
      ${t(label)}
    </button>`;
  };
  return html`<div class="row" data-air>
    <span class="eyebrow">${t({ fr: 'À l’antenne', en: 'On air' })}</span>
    ${toggle({ fr: 'Le code', en: 'The code' }, 'join-code', { type: 'show-card', card: joinCard(scene, board) })}
    ${toggle({ fr: 'Les tops', en: 'The tops' }, 'strap', scene.result && { type: 'show-strap', strap: topsStrap(scene.result) })}
    ${toggle({ fr: 'Les premiers', en: 'The leaders' }, 'leaderboard', scene.worth > 0 ? { type: 'show-card', card: leadersCard(scene, board) } : null)}
  </div>`;
}

export function doorCard(organiser: Organiser, view: HallView): TemplateResult {
  const { scene, board, settings } = view;
  const { host } = new URL(board.joinAddress);
  const toggleDoor = () => organiser.send({ type: 'set', settings: { doorOpen: !settings.doorOpen } });
  return html`<section class="card stack">
    <div class="row hall-door">
      ${qrCode(board.joinAddress, board.joinAddress)}
      <div class="stack grow">
        <p>
          <a href=${board.joinAddress} target="_blank">${host}/join</a>
          <strong class="hall-code" data-code>${scene.code}</strong>
        </p>
        <div class="row">
          <a class="button small" href="/join/board?code=${scene.code}" target="_blank"
            >${t({ fr: 'Projecteur', en: 'Projector' })}</a
          >
          <button type="button" class="small ${settings.doorOpen ? '' : 'danger'}" @click=${toggleDoor}>
            ${t(settings.doorOpen ? { fr: 'Fermer la porte', en: 'Close the door' } : { fr: 'Rouvrir la porte', en: 'Open the door' })}
          </button>
          <button type="button" class="small" @click=${() => changeSettings(organiser, view)}>
            ${t({ fr: 'Réglages', en: 'Settings' })}
          </button>
        </div>
        ${airButtons(organiser, view)}
      </div>
    </div>
    ${localOnlyWarning([board.joinAddress])}
  </section>`;
}
