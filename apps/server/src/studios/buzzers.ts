import type { Outcome, Press, Seat } from '@dcdl/protocol';
import { PRESS_IGNORED } from '@dcdl/rules';

/**
 * A press happened before it arrived, and no longer before than its connection's round trip. A page sets its clock
 * to within half of that trip, which is the margin, with any delay that was not made up for.
 */
export function timePress(
  claimed: number | undefined,
  arrival: number,
  roundTrip: number | null,
  window: number,
): { at: number; margin: number } {
  const trip = roundTrip ?? 0;
  const atMost = (allowance: number) => Math.min(arrival, Math.max(claimed ?? arrival, arrival - allowance));
  const at = atMost(Math.min(trip, window));
  return { at, margin: Math.round(trip / 2 + at - atMost(trip)) };
}

interface Referee {
  now(): number;
  /** How long a race waits for a press that is still on its way. */
  window(): number;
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
    const timer = setTimeout(() => setImmediate(close), first.at + this.referee.window() - this.referee.now());
    const outcome = closed.then(() => {
      clearTimeout(timer);
      this.race = null;
      return this.referee.settle([...presses.values()]);
    });
    return { presses, close, outcome };
  }
}
