import type { Outcome, Press, Seat } from '@dcdl/protocol';
import { PRESS_IGNORED } from '@dcdl/rules';

/** The most that a slow network is made up for, and so the longest that a race waits for a press still on its way. */
export const WINDOW_MS = 150;

/** A press happened before it arrived, and no longer before than its connection's round trip. */
export function trustedTime(claimed: number | undefined, arrival: number, roundTrip: number | null): number {
  return Math.min(arrival, Math.max(claimed ?? arrival, arrival - Math.min(roundTrip ?? 0, WINDOW_MS)));
}

interface Referee {
  now(): number;
  counts(press: Press): boolean;
  settle(presses: Press[]): Promise<Outcome>;
}

/** Gathers the presses of one race, so that they are ordered by when they happened and not by when they arrived. */
export class Buzzers {
  private race: { presses: Map<Seat, Press>; close: () => void; outcome: Promise<Outcome> } | null = null;

  constructor(private readonly referee: Referee) {}

  /** Resolves once the race is settled. */
  press(press: Press): Promise<Outcome> {
    if (!this.referee.counts(press)) return Promise.resolve({ ok: false, ...PRESS_IGNORED });
    const race = (this.race ??= this.open(press));
    if (!race.presses.has(press.seat)) race.presses.set(press.seat, press);
    if (race.presses.size === 2) race.close();
    return race.outcome;
  }

  private open(first: Press): NonNullable<Buzzers['race']> {
    const presses = new Map<Seat, Press>();
    let close = (): void => undefined;
    const closed = new Promise<void>((resolve) => (close = resolve));
    // Sockets are read after timers, so a press that is already waiting gets its turn first.
    const timer = setTimeout(() => setImmediate(close), first.at + WINDOW_MS - this.referee.now());
    const outcome = closed.then(() => {
      clearTimeout(timer);
      this.race = null;
      return this.referee.settle([...presses.values()]);
    });
    return { presses, close, outcome };
  }
}
