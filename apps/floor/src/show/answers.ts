import { isForPoints, SEATS, type GameView, type Points, type RaceView, type Seat, type Verdict } from '@dcdl/protocol';
import { meanings, t, type BoardView } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { boardKind } from '../kinds/registry.js';
import { lines, solutionCard } from '../parts/lines.js';
import { nameOf } from './score-bar.js';

export const pointsBadge = (points: Points | null, seat: Seat): TemplateResult | null =>
  points && html`<span class="points ${points[seat] > 0 ? 'won' : ''}" data-points=${seat}>+${points[seat]}</span>`;

export function verdictLine(verdict: Verdict | null): TemplateResult | null {
  if (!verdict) return null;
  const { accepted, overruled, fault } = verdict;
  const word = accepted ? { fr: '✓ Accepté', en: '✓ Accepted' } : { fr: '✗ Refusé', en: '✗ Rejected' };
  return html`<p class="verdict">
    <strong class=${accepted ? 'good' : 'bad'}
      >${t(word)}${overruled ? t({ fr: ' par le jury', en: ' by the judges' }) : null}</strong
    >
    ${fault ? html`<span class="muted">${t(fault.message)}</span>` : null}
  </p>`;
}

/** Why a seat shows no claim: it may only be that this screen is not to see it yet. */
function absence({ phase, locked, told }: BoardView, seat: Seat): string {
  if (phase === 'judging' && told && !told[seat].announcement) return '…';
  if (phase === 'judging' || phase === 'scored') return t({ fr: 'Pas de réponse', en: 'No answer' });
  if (locked[seat]) return t({ fr: '✓ A validé', en: '✓ Locked in' });
  return t(
    phase === 'thinking' ? { fr: 'Cherche…', en: 'Thinking…' } : { fr: 'Rien de validé', en: 'Nothing locked in' },
  );
}

/** Both claims, side by side. `controls` adds to each card. */
export function claimCards(board: BoardView, game: GameView, controls?: (seat: Seat) => unknown): TemplateResult {
  const card = (seat: Seat) => {
    const claim = board.claims[seat];
    return html`<div class="card claim" data-seat=${seat} data-claim=${seat}>
      <h2>${nameOf(game, seat)} ${pointsBadge(board.points, seat)}</h2>
      ${claim ? boardKind(board).claim(claim) : html`<p class="note">${absence(board, seat)}</p>`}
      ${verdictLine(claim?.verdict ?? null)} ${controls?.(seat)}
    </div>`;
  };
  return html`<div class="pair">${SEATS.map(card)}</div>`;
}

/** The computer's best, once this screen may know it. */
export const bestCard = (board: BoardView, game: GameView): TemplateResult | null =>
  boardKind(board).best(board, game.backstage !== null);

export const raceSolution = ({ solution }: RaceView): TemplateResult | null =>
  solution &&
  solutionCard(t({ fr: 'Réponse attendue', en: 'Expected answer' }), [
    lines(solution),
    meanings(solution, { named: solution.length > 1 }),
  ]);

/** Who was first, what they answered, and the points, as far as this screen may know. */
export function raceCards(race: RaceView, game: GameView): TemplateResult {
  const points = isForPoints(race) ? race.points : null;
  const card = (seat: Seat) =>
    html`<div class="card claim" data-seat=${seat} data-claim=${seat}>
      <h2>${nameOf(game, seat)} ${pointsBadge(points, seat)}</h2>
      ${
        seat === race.first
          ? html`${race.answer ? lines(race.answer.split(';')) : html`<p class="note">${t({ fr: 'A buzzé en premier', en: 'Buzzed first' })}</p>`}
            ${verdictLine(race.verdict)}`
          : null
      }
    </div>`;
  return html`<div class="pair">${SEATS.map(card)}</div>`;
}
