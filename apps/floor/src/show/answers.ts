import { SEATS, type Claim, type GameView, type Points, type RaceView, type Seat, type Verdict } from '@dcdl/protocol';
import { formatSteps, type Step } from '@dcdl/solver';
import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import type { BoardView } from './draws.js';
import { nameOf } from './score-bar.js';

const WORDS_SHOWN = 6;

const lines = (texts: string[]) =>
  html`<ul class="lines" translate="no">
    ${texts.map((text) => html`<li dir="auto">${text}</li>`)}
  </ul>`;

const stepLines = (steps: Step[]) => lines(steps.map((step) => formatSteps([step])));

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

function claimText(board: BoardView, claim: Claim): TemplateResult {
  if (board.kind === 'letters') {
    return html`<p class="answer" translate="no">
      <bdi>${claim.spelling ?? claim.answer}</bdi> <span class="muted">${claim.announced}</span>
    </p>`;
  }
  const isSound = claim.verdict ? !claim.verdict.fault : claim.steps.at(-1)?.result === claim.announced;
  return html`<p class="answer">${claim.announced ?? '?'}</p>
    ${isSound ? stepLines(claim.steps) : lines(claim.answer.split(';'))}`;
}

/** Why a seat shows no claim: it may only be that this screen is not to see it yet. */
function absence({ phase, locked }: BoardView, seat: Seat): string {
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
      ${claim ? claimText(board, claim) : html`<p class="note">${absence(board, seat)}</p>`}
      ${verdictLine(claim?.verdict ?? null)} ${controls?.(seat)}
    </div>`;
  };
  return html`<div class="pair">${SEATS.map(card)}</div>`;
}

const solutionCard = (title: unknown, content: unknown) =>
  html`<div class="card solution">
    <h2>${title}</h2>
    ${content}
  </div>`;

/** The computer's best, once this screen may know it. */
export function bestCard(board: BoardView): TemplateResult | null {
  if (!board.best) return null;
  if (board.kind === 'numbers') {
    const { best, distance, steps } = board.best;
    const nearest = t({ fr: `Au plus près : ${best}, à ${distance}`, en: `Nearest: ${best}, ${distance} away` });
    return solutionCard(distance === 0 ? html`<span lang="fr">Le compte est bon</span>` : nearest, stepLines(steps));
  }
  const { length, words, offensive } = board.best;
  if (length === 0) return solutionCard(t({ fr: 'Aucun mot possible', en: 'No word can be made' }), null);
  const warning = t({ fr: 'À ne pas dire à l’antenne', en: 'Not to be said on air' });
  return solutionCard(
    html`${t({ fr: `Le plus long : ${length} lettres`, en: `Longest: ${length} letters` })}
    ${offensive ? html`<span class="bad">${warning}</span>` : null}`,
    lines(words.slice(0, WORDS_SHOWN)),
  );
}

export const raceSolution = ({ solution }: RaceView): TemplateResult | null =>
  solution && solutionCard(t({ fr: 'Réponse attendue', en: 'Expected answer' }), lines(solution));

/** Who was first, what they answered, and the points, as far as this screen may know. */
export function raceCards(race: RaceView, game: GameView): TemplateResult {
  const points = race.stake === 'tie-break' ? null : race.points;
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
