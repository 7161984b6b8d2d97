import {
  forSeats,
  otherSeat,
  SEATS,
  type Format,
  type GameSetup,
  type GameView,
  type Points,
  type RaceRecord,
  type RoundRecord,
  type Seat,
} from '@dcdl/protocol';
import type { GameState } from './state.js';

export const NO_POINTS: Points = { a: 0, b: 0 };

export const pointsFor = (winner: Seat, points: number): Points => ({ ...NO_POINTS, [winner]: points });

export const sumOf = (parts: readonly { points: Points }[]): Points =>
  forSeats((seat) => parts.reduce((sum, { points }) => sum + points[seat], 0));

export const totalOf = (state: GameState): Points => sumOf([...state.rounds, ...state.corrections]);

/** A finished round's points as they stand. */
export const correctedPoints = (state: GameState, round: RoundRecord): Points =>
  sumOf([round, ...state.corrections.filter((correction) => correction.round === round.number)]);

/** How the total is made up, from the finished rounds alone. */
export function breakdownOf(rounds: GameView['rounds'], total: Points): Pick<GameView, 'sections' | 'adjustment'> {
  const sections = [...new Set(rounds.map(({ section }) => section))].map((section) => ({
    section,
    points: sumOf(
      rounds.filter((round) => round.section === section).map((round) => ({ points: round.correctedPoints })),
    ),
  }));
  const rest = forSeats((seat) => total[seat] - sumOf(sections)[seat]);
  return { sections, adjustment: rest.a === 0 && rest.b === 0 ? null : rest };
}

export const isLevel = ({ a, b }: Points): boolean => a === b;

/** Who would win if the game stopped now: the higher total, or else the tie-break's first answer. */
export function leaderOf(state: GameState): Seat | null {
  const { a, b } = totalOf(state);
  if (a !== b) return a > b ? 'a' : 'b';
  const tieBreak = state.tieBreaks.at(-1);
  return tieBreak ? winnerOfRace(tieBreak) : null;
}

/** A wrong first answer gives the race to the opponent. */
export function winnerOfRace({ first, answer }: RaceRecord): Seat | null {
  if (!first || !answer) return null;
  return answer.verdict.accepted ? first : otherSeat(first);
}

export const hasResult = ({ stage }: GameState): boolean =>
  stage === 'result' || stage === 'final' || stage === 'finished';

export const winnerOf = (state: GameState): Seat | null => (hasResult(state) ? leaderOf(state) : null);

/** A match goes to the first to win enough games, or at once to one who wins its opening game by the format's margin. */
export function matchAfter(
  { game, wins: before }: GameSetup['match'],
  { wins: winsNeeded, openerMargin }: Format['match'],
  gameWinner: Seat | null,
  { a, b }: Points,
): GameView['match'] {
  const wins = forSeats((seat) => before[seat] + (seat === gameWinner ? 1 : 0));
  const rout = game === 1 && openerMargin !== null && Math.abs(a - b) >= openerMargin;
  return {
    game,
    wins,
    winsNeeded,
    winner: rout ? gameWinner : (SEATS.find((seat) => wins[seat] >= winsNeeded) ?? null),
  };
}

export const matchOf = (state: GameState): GameView['match'] =>
  matchAfter(state.setup.match, state.setup.format.match, winnerOf(state), totalOf(state));

export const isOver = (state: GameState): boolean => state.stage === 'finished' || state.stage === 'abandoned';
