import { forSeats, type Champion, type GameView, type Run } from '@dcdl/protocol';
import { matchOf } from './standing.js';
import type { GameState } from './state.js';

export const NO_RUN: Run = { wins: 0, euros: 0 };

/** What one game brought a contestant. `match` is null unless the game ended the match. */
export interface GameResult {
  match: 'won' | 'lost' | null;
  euros: number;
}

const added = (run: Run, { match, euros }: GameResult): Run => ({
  wins: run.wins + (match === 'won' ? 1 : 0),
  euros: run.euros + euros,
});

/** The run that a contestant takes into the next game. It ends with a lost match, or at the limit. */
export function runAfter(past: Run, results: GameResult[], limit: number): Run {
  const ongoing = (run: Run) => (run.wins < limit ? run : NO_RUN);
  return results.reduce(
    (run, result) => (result.match === 'lost' ? NO_RUN : ongoing(added(run, result))),
    ongoing(past),
  );
}

export function runsOf(state: GameState): GameView['runs'] {
  const { setup, final } = state;
  const { runs, format } = setup;
  if (!runs) return undefined;
  const { winner } = matchOf(state);
  return forSeats((seat) => {
    const run = added(runs[seat], {
      match: winner === seat ? 'won' : null,
      euros: final?.seat === seat ? final.euros : 0,
    });
    return { ...run, retires: run.wins >= (format.championLimit ?? Infinity) };
  });
}

/** Who stays on after this game, if it ended a match. */
export function championAfter(state: GameState): Champion | null {
  const seat = state.stage === 'finished' ? matchOf(state).winner : null;
  const run = seat && runsOf(state)?.[seat];
  if (!seat || !run || run.retires) return null;
  const { contestants, format } = state.setup;
  return { seat, contestant: contestants[seat], run: { wins: run.wins, euros: run.euros }, format: format.id };
}
