import type { Audience, Format, GameCommand, GameEvent, RoundView } from '@dcdl/protocol';
import type { Round, GameContext } from '../state.js';
import { homeBoard } from './home-board.js';
import { race } from './race.js';
import type { RoundRules } from './round-rules.js';
import { studioBoard } from './studio-board.js';

function bind<State extends Round>(rules: RoundRules<State, RoundView>, round: State, format: Format) {
  return {
    decide: (command: GameCommand, context: GameContext) => rules.decide(round, command, context),
    evolve: (event: GameEvent, at: number): Round => rules.evolve(round, event, at, format),
    next: () => rules.next(round, format),
    view: (audience: Audience) => rules.view(round, audience, format),
  };
}

/** The rules of this round's kind, applied to it. */
export function rulesOf(round: Round, format: Format): ReturnType<typeof bind> {
  if (round.kind === 'race') return bind(race, round, format);
  return bind(format.play.style === 'home' ? homeBoard : studioBoard, round, format);
}
