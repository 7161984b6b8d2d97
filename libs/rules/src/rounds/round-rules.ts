import type { Audience, Format, GameCommand, GameEvent, NextAction } from '@dcdl/protocol';
import type { Decision } from '../refusal.js';
import type { GameContext } from '../state.js';

/** The one next action, with the command that does it unless the game is waiting for someone. */
export interface Next {
  action: NextAction;
  command?: GameCommand;
}

/** A kind of round, with `State` its state and `View` what an audience sees of it. */
export interface RoundRules<State, View> {
  /** Null when the command does not apply to this round now. */
  decide(round: State, command: GameCommand, context: GameContext): Decision | null;
  evolve(round: State, event: GameEvent, at: number, format: Format): State;
  /** Null when the round is done with, and the game may move on. */
  next(round: State, format: Format): Next | null;
  view(round: State, audience: Audience, format: Format): View;
}

export const nextBy = (action: NextAction, command: GameCommand): Next => ({ action, command });

/** The operator and the judge see a round's secrets as soon as they exist. */
export const seesSecrets = (audience: Audience): boolean => audience === 'operator' || audience === 'judge';
