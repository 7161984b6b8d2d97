import { ROUND_NAMES, SEATS, signed, type GameView, type Stage, type Wording } from '@dcdl/protocol';
import { copyText, t, tileRow } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { keyCap } from '../../shortcuts/key-cap.js';
import { seatName } from './parts.js';

const TITLES: Partial<Record<Stage, Wording>> = {
  opening: { fr: 'Ouverture', en: 'Opening' },
  interval: { fr: 'Entre deux manches', en: 'Between sections' },
  result: { fr: 'Résultat', en: 'Result' },
  finished: { fr: 'Partie terminée', en: 'Game finished' },
  abandoned: { fr: 'Partie abandonnée', en: 'Game abandoned' },
};

function headline(game: GameView): TemplateResult | string {
  const { stage, winner, match, total } = game;
  if (stage === 'abandoned') return t({ fr: 'Sans résultat', en: 'No result' });
  if (stage === 'opening')
    return html`${seatName(game, 'a')}
      <span class="muted">${t({ fr: 'contre', en: 'versus' })}</span> ${seatName(game, 'b')}`;
  if (stage === 'interval') {
    const [who, gap] = [seatName(game, total.a > total.b ? 'a' : 'b'), Math.abs(total.a - total.b)];
    return gap === 0
      ? t({ fr: 'À égalité', en: 'Level' })
      : t({ fr: html`${who} mène de ${gap}`, en: html`${who} leads by ${gap}` });
  }
  if (!winner) return t({ fr: 'Partie nulle', en: 'A draw' });
  const who = seatName(game, winner);
  const feat = match.winner
    ? { fr: 'gagne la partie et le match', en: 'wins the game and the match' }
    : { fr: 'gagne la partie', en: 'wins the game' };
  const how = game.wonOnTieBreak ? t({ fr: ' à la question subsidiaire', en: ' on the tie-break' }) : '';
  return html`${who} ${t(feat)}${how}`;
}

function standings(game: GameView): TemplateResult {
  const { sections, adjustment } = game;
  return html`<table class="standings">
    <thead>
      <tr>
        <td></td>
        ${sections.map(({ section }) => html`<th class="numeric">${t({ fr: 'Manche', en: 'Section' })} ${section}</th>`)}
        ${adjustment && html`<th class="numeric">Correction</th>`}
        <th class="numeric">Total</th>
      </tr>
    </thead>
    <tbody>
      ${SEATS.map(
        (seat) =>
          html`<tr>
            <th scope="row" class="clipped">${seatName(game, seat)}</th>
            ${sections.map(({ points }) => html`<td class="numeric">${points[seat]}</td>`)}
            ${adjustment && html`<td class="numeric">${signed(adjustment[seat])}</td>`}
            <th class="numeric" scope="row">${game.total[seat]}</th>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

function facts(game: GameView): TemplateResult {
  const { rules, backstage, fairness, final, id } = game;
  const copyable = (name: Wording, value: string) =>
    html`<dt>${t(name)}</dt>
      <dd>
        <code>${value}</code>
        <button
          type="button"
          class="small quiet"
          aria-label="${t({ fr: 'Copier :', en: 'Copy:' })} ${t(name)}"
          @click=${() => copyText(value)}
        >
          ${t({ fr: 'Copier', en: 'Copy' })}
        </button>
      </dd>`;
  const seed = { fr: 'Graine', en: 'Seed' };
  return html`<dl class="facts">
    ${
      final
        ? html`<dt>${t(ROUND_NAMES.final)}</dt>
            <dd data-prize>${seatName(game, final.seat)} ${final.euros} €</dd>`
        : null
    }
    <dt>Format</dt>
    <dd><bdi>${rules.name}</bdi></dd>
    <dt>${t({ fr: 'Dictionnaire', en: 'Dictionary' })}</dt>
    <dd>${backstage?.dictionary.name} <span class="muted clipped">${backstage?.dictionary.version}</span></dd>
    ${copyable({ fr: 'Partie', en: 'Game' }, id)}
    ${copyable({ fr: 'Empreinte de la graine', en: 'Hash of the seed' }, fairness.seedHash)}
    ${
      fairness.seed
        ? copyable(seed, fairness.seed)
        : html`<dt>${t(seed)}</dt>
            <dd class="muted">
              ${t({ fr: 'Secrète jusqu’à la fin de la partie', en: 'Secret until the game ends' })}
            </dd>`
    }
  </dl>`;
}

/** The stages that have no problem in play. */
export function summary(game: GameView): TemplateResult {
  const isReopened = game.stage === 'interval' && game.rounds.length === game.roundCount;
  const title = isReopened ? { fr: 'Scores corrigés', en: 'Corrected scores' } : TITLES[game.stage];
  return html`<header><h2>${title && t(title)}</h2></header>
    <div class="choice">
      <p class="headline">${headline(game)}</p>
      ${game.rounds.length > 0 ? standings(game) : null}
    </div>
    ${facts(game)}`;
}

export function welcome(): TemplateResult {
  return html`<div class="choice">
    <div class="draw" aria-hidden="true">${tileRow('DCDL')}</div>
    <h2 class="headline">${t({ fr: 'Aucune partie dans ce studio', en: 'No game in this studio' })}</h2>
    <p class="muted">
      ${t({
        fr: html`${keyCap('Space')} fait toujours l’action suivante, et ${keyCap('?')} liste les touches.`,
        en: html`${keyCap('Space')} always does the next action, and ${keyCap('?')} lists the keys.`,
      })}
    </p>
  </div>`;
}
