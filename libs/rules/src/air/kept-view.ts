import type { GameView, KeptGameView } from '@dcdl/protocol';
import { breakdownOf, isLevel } from '../standing.js';

/** Works out what a view of version 1 lacks. */
export function completeView(view: KeptGameView): GameView {
  const rounds = view.rounds.map((round) => ({ ...round, correctedPoints: round.correctedPoints ?? round.points }));
  const wonOnTieBreak = view.winner !== null && isLevel(view.total);
  return { ...breakdownOf(rounds, view.total), wonOnTieBreak, ...view, rounds };
}
