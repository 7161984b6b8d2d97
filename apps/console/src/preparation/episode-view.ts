import { SEATS, type EpisodeSummary } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html } from 'lit';
import { portrait } from './photos.js';

export function statusBadge({ status, filled, needed }: EpisodeSummary) {
  if (status === 'played') return html`<span class="badge muted">${t({ fr: 'Enregistrée', en: 'Recorded' })}</span>`;
  if (status === 'playing') return html`<span class="badge dot bad">${t({ fr: 'En cours', en: 'Playing' })}</span>`;
  return filled === needed
    ? html`<span class="badge good">${t({ fr: 'Complète', en: 'Complete' })}</span>`
    : html`<span class="badge warn"
        >${t({ fr: `${filled} sur ${needed} prêts`, en: `${filled} of ${needed} ready` })}</span
      >`;
}

export function pairing({ contestants }: EpisodeSummary) {
  return html`<div class="pairing">
    ${SEATS.map((seat) => {
      const contestant = contestants[seat];
      return html`<span data-seat=${seat}>
        <b>${seat.toUpperCase()}</b>
        ${
          contestant
            ? html`${portrait(contestant)}<bdi>${contestant.name}</bdi> <bdi class="muted">${contestant.town}</bdi>`
            : html`<span class="muted">${t({ fr: 'à désigner', en: 'to be named' })}</span>`
        }
      </span>`;
    })}
  </div>`;
}
