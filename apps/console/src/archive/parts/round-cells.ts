import { ROUND_NAMES, SEATS, type ArchivedRound, type FoundRound, type Seat, type Wording } from '@dcdl/protocol';
import { t, tile, tileRow } from '@dcdl/ui';
import { html, nothing, type TemplateResult } from 'lit';
import { day } from '../../dates.js';
import { WORDS } from '../wording.js';
import { emptyNote, gameLink, playerLink } from './game-table.js';

const MOST_WORDS = 4;
const SPOKEN = { fr: 'réponse non saisie', en: 'answer not typed' };

export const pointsOf = (round: ArchivedRound, seat: Seat) => round.points[seat] + round.corrected[seat];

export function drawCell({ kind, draw, target, theme }: ArchivedRound): TemplateResult {
  if (kind === 'duel-spelling') return html`<span class="muted">${t({ fr: 'Mot dicté', en: 'Word read out' })}</span>`;
  if (kind === 'duel-mental') return html`<span class="nowrap">${draw}</span>`;
  const tiles = target === null ? draw : draw.split(' ').map(Number);
  return html`<span class="archive-draw">${tileRow(tiles)}${target === null ? nothing : tile(target, 'target')}</span>
    ${theme ? html`<small>${theme}</small>` : nothing}`;
}

export function bestCell({ kind, best, solution }: ArchivedRound): TemplateResult {
  if (kind === 'numbers') return html`<b>${best}</b>${calculation(solution)}`;
  if (kind === 'sprint-numbers') return calculation(solution);
  const words = solution.split(', ');
  const shown = words.slice(0, MOST_WORDS).join(', ') + (words.length > MOST_WORDS ? '…' : '');
  return html`<b>${best}</b> <span title=${solution}>${shown}</span>`;
}

/** A line may break between two steps, but not inside one. */
function calculation(steps: string): TemplateResult {
  return html`<small class="steps">${steps.split(';').map((step) => html`<span>${step.trim()}</span> `)}</small>`;
}

export function verdictMark(accepted: boolean | null) {
  if (accepted === null) return nothing;
  const label = accepted ? { fr: 'accepté', en: 'accepted' } : { fr: 'refusé', en: 'rejected' };
  return html`<span class=${accepted ? 'good' : 'bad'} role="img" aria-label=${t(label)}
    >${accepted ? '✓' : '✗'}</span
  >`;
}

export function answerCell(round: ArchivedRound, seat: Seat): TemplateResult {
  const given = round.answers[seat];
  const onBoard = round.kind === 'letters' || round.kind === 'numbers';
  if (!given) return html`<span class="muted">${onBoard ? t({ fr: 'passe', en: 'pass' }) : '–'}</span>`;
  const { accepted, announced, answer, overruled, fault } = given;
  if (!onBoard && !answer) return html`${verdictMark(accepted)} <span class="muted">${t(SPOKEN)}</span>`;
  return html`${verdictMark(accepted)}
    <b>${announced ?? (accepted ? round.target : null)}</b>
    ${round.kind.endsWith('numbers') ? calculation(answer) : html`<bdi>${answer}</bdi>`}
    ${overruled ? html`<small class="warn">${t({ fr: 'Décision du juge', en: 'The judge’s ruling' })}</small>` : nothing}
    ${fault && !accepted ? html`<small class="bad">${t(fault)}</small>` : nothing}`;
}

export function foundRoundTable(rounds: FoundRound[], whenEmpty?: Wording): TemplateResult {
  if (rounds.length === 0) return emptyNote(whenEmpty);
  const row = (round: FoundRound) =>
    html`<tr>
      <td class="nowrap">
        ${gameLink(round.game, day(round.game.playedAt))}<small>${round.number}. ${t(ROUND_NAMES[round.kind])}</small>
      </td>
      <td>${drawCell(round)}</td>
      ${SEATS.map((seat) => html`<td><small>${playerLink(round.game.contestants[seat])} · ${pointsOf(round, seat)} pt</small>${answerCell(round, seat)}</td>`)}
      <td>${bestCell(round)}</td>
    </tr>`;
  const seats = html`<th>${t(WORDS.contestant)} A</th>
    <th>${t(WORDS.contestant)} B</th>`;
  return roundsFrame(seats, rounds.map(row));
}

/** `seats` heads the columns between the draw and the computer's best. */
export function roundsFrame(seats: TemplateResult, rows: TemplateResult[], foot?: TemplateResult): TemplateResult {
  return html`<div class="archive-scroll">
    <table class="archive-rounds">
      <thead>
        <tr>
          <th>${t(WORDS.round)}</th>
          <th>${t(WORDS.draw)}</th>
          ${seats}
          <th>${t(WORDS.computer)}</th>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
      ${foot}
    </table>
  </div>`;
}
