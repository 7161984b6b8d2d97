import type { Format, GraphicName, Question, RaceKind, Seat } from '@dcdl/protocol';
import type { GameState } from '../state.js';

interface AnyStake {
  asks: readonly RaceKind[];
  seconds(format: Format): number;
  scoresPoints: boolean;
  /** The event that records it. */
  endsWith: 'round-scored' | 'tie-break-decided';
  /** The producer's questions that the round of this number may use, in order. */
  prepared(state: GameState, number: number): Question[];
  graphic(asked: RaceKind | null): GraphicName;
}

/** What a race is played for. Either a contestant chooses its kind of question, or the rules do. */
export type StakeRules = AnyStake &
  ({ chooser(state: GameState): Seat } | { usualKind(state: GameState, number: number): RaceKind });
