import { SEATS, type Episode, type EpisodeSummary, type Wording } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html } from 'lit';
import { portrait } from './photos.js';

export function statusBadge(episode: EpisodeSummary | Episode) {
  const { status } = episode;
  if (status === 'played') return html`<span class="badge muted">${t({ fr: 'Enregistrée', en: 'Recorded' })}</span>`;
  if (status === 'playing') return html`<span class="badge dot bad">${t({ fr: 'En cours', en: 'Playing' })}</span>`;
  const lack = lackOf(episode);
  return html`<span class="badge ${lack ? 'warn' : 'good'}">${t(lack ?? { fr: 'Complète', en: 'Complete' })}</span>`;
}

/** What keeps an episode from being complete. A summary does not tell of the problems in its slots. */
export function lackOf(episode: EpisodeSummary | Episode): Wording | null {
  const { filled, needed } = episode;
  const { a, b } = episode.contestants;
  const troubled = 'slots' in episode ? episode.slots.filter(({ problem }) => problem).length : 0;
  if (filled < needed) return { fr: `${filled} sur ${needed} prêts`, en: `${filled} of ${needed} ready` };
  if (!a && !b) return { fr: 'Candidats à désigner', en: 'Contestants to be named' };
  if (!a || !b || a.id === b.id) return { fr: 'Candidat à désigner', en: 'Contestant to be named' };
  return troubled > 0 ? { fr: `${troubled} à revoir`, en: `${troubled} to review` } : null;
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
