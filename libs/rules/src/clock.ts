import { timeLeft, type Clock, type GameCommand, type GameEvent } from '@dcdl/protocol';
import type { GameState } from './state.js';

export const readyClock = (seconds: number): Clock => ({
  state: 'ready',
  length: seconds * 1000,
  left: seconds * 1000,
});

export const started = (clock: Clock, now: number): Clock => ({
  state: 'running',
  length: clock.length,
  startedAt: now - (clock.length - timeLeft(clock, now)),
});

export const stopped = (clock: Clock, state: 'paused' | 'over', now: number): Clock => ({
  state,
  length: clock.length,
  left: timeLeft(clock, now),
});

export const isTicking = (clock: Clock, now: number): boolean => clock.state === 'running' && timeLeft(clock, now) > 0;

/** The clock of the round or of the final, whichever is being played. */
export const clockInPlay = ({ stage, round, final }: GameState): Clock | undefined =>
  (stage === 'final' ? final : round)?.clock;

/** When the server must expire the game's clock, if it is running. */
export function deadlineOf(state: GameState): number | null {
  const clock = clockInPlay(state);
  return clock?.state === 'running' ? clock.startedAt + clock.length : null;
}

/** The clock commands, the same in every kind of round. Null for one that does not apply. */
export function decideClock(clock: Clock, command: GameCommand, now: number): GameEvent[] | null {
  const running = clock.state === 'running';
  switch (command.type) {
    case 'start-clock':
      return clock.state === 'ready' || clock.state === 'paused'
        ? [{ type: 'clock-started', clock: started(clock, now) }]
        : null;
    case 'pause-clock':
      return isTicking(clock, now) ? [{ type: 'clock-paused', clock: stopped(clock, 'paused', now) }] : null;
    case 'restart-clock':
      return clock.state === 'ready' ? null : [{ type: 'clock-reset', clock: readyClock(clock.length / 1000) }];
    case 'end-clock':
      return running || clock.state === 'paused' ? [{ type: 'clock-ended', clock: stopped(clock, 'over', now) }] : null;
    case 'expire-clock':
      return running && !isTicking(clock, now) ? [{ type: 'clock-ended', clock: stopped(clock, 'over', now) }] : null;
    default:
      return null;
  }
}
