import type { Clock } from './clock.js';
import type { GameView, RoundView } from './game-view.js';

/** A page's estimate of the server's clock may be behind by this much. */
const CLOCK_ERROR_MS = 150;

/** Every screen, sound and cue warns for this long before time is up. */
export const LAST_SECONDS = 5;

/** The clock of the final, or else of the round. */
export const clockOf = (game: GameView | null): Clock | undefined =>
  game?.stage === 'final' ? game.final?.clock : game?.round?.clock;

/** Milliseconds left at `now`, on the server's clock. */
export function timeLeft(clock: Clock, now: number): number {
  if (clock.state !== 'running') return clock.left;
  return Math.min(clock.length, Math.max(0, clock.startedAt + clock.length - now));
}

/** The figure to show: each second appears once, for one second, and 0 only when time is up. */
export const secondsLeft = (clock: Clock, now: number): number => Math.ceil(timeLeft(clock, now) / 1000);

/** Whether a turn or a phase has ended because its time was up, and not by anyone's choice. */
export const ranOut = (before: RoundView, after: RoundView | null, now: number): boolean =>
  (before.phase !== after?.phase || before.turn !== after.turn) &&
  before.clock.state === 'running' &&
  timeLeft(before.clock, now) < CLOCK_ERROR_MS;

/** A hall takes entries for this long after the gong: those that were already on their way. */
export const GONG_GRACE_MS = 400;
