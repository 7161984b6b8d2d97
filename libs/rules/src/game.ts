import {
  EVENT_VERSION,
  seatOf,
  type Actor,
  type GameCommand,
  type GameEvent,
  type GameSetup,
  type LogEntry,
} from '@dcdl/protocol';
import { applyEvent, initialState } from './apply.js';
import type { GameState } from './state.js';

/** A step that `undo` can take back, with the state before it. */
export interface Step {
  before: GameState;
  event: GameEvent['type'];
  by: string;
  at: number;
}

/** The fold of a game's log. */
export interface Game {
  revision: number;
  /** When it last changed. */
  at: number;
  state: GameState;
  steps: readonly Step[];
  /** The last revision at which the contestants' problem changed. */
  problemRevision: number;
}

export type Stamp = Pick<LogEntry, 'commandId' | 'actor' | 'at'>;

/** These leave the problem as it was. */
const ASIDES: GameEvent['type'][] = [
  'claim-made',
  'claim-overruled',
  'player-ready',
  'buzzed',
  'clock-paused',
  'clock-started',
  'corrected',
];

export const toEntry = (game: Game | null, events: GameEvent[], stamp: Stamp): LogEntry => ({
  revision: (game?.revision ?? 0) + 1,
  ...stamp,
  events: events.map((event) => ({ ...event, version: EVENT_VERSION })),
});

export const beginGame = (setup: GameSetup, stamp: Stamp): LogEntry =>
  toEntry(null, [{ type: 'game-started', setup }], stamp);

export function replay(log: readonly LogEntry[]): Game {
  const [first, ...rest] = log;
  const [start, ...events] = first?.events ?? [];
  if (!first || start?.type !== 'game-started') throw new Error('a game’s log must begin with its start');
  const state = events.reduce((before, event) => applyEvent(before, event, first.at), initialState(start.setup));
  return rest.reduce(evolve, {
    revision: first.revision,
    at: first.at,
    state,
    steps: [],
    problemRevision: first.revision,
  });
}

export function evolve(game: Game, { revision, at, actor, events }: LogEntry): Game {
  const [first] = events;
  const problemRevision = events.every(({ type }) => ASIDES.includes(type)) ? game.problemRevision : revision;
  if (first?.type === 'undone') {
    const state = game.steps.at(-first.steps)?.before ?? game.state;
    return { revision, at, problemRevision, state, steps: game.steps.slice(0, -first.steps) };
  }
  const state = events.reduce((before, event) => applyEvent(before, event, at), game.state);
  // A clock running out, or a press that came second, is part of the step before: alone, undoing it would be of no use.
  const locksOut = first?.type === 'buzzed' && game.state.round?.phase !== 'buzzed';
  const isStep = first && (actor.role !== 'server' || locksOut);
  return {
    revision,
    at,
    problemRevision,
    state,
    steps: isStep ? [...game.steps, { before: game.state, event: first.type, by: actor.name, at }] : game.steps,
  };
}

/**
 * Whether a command made on `revision` is too late. A contestant's entry need only be for the same problem, so that
 * neither podium can make the other's fail by locking in first.
 */
export function isOutdated(game: Game, revision: number, command: GameCommand, actor: Actor): boolean {
  const isEntry = seatOf(actor.role) !== null && ['claim', 'answer', 'ready'].includes(command.type);
  return revision > game.revision || revision < (isEntry ? game.problemRevision : game.revision);
}
