import type { Outcome } from '@dcdl/protocol';

export const REPEAT_MS = 250;

/**
 * A button names no state, so a contact that bounces would advance twice. A press is a repeat while the same button's
 * last press is under way, and for a moment after it took effect: a slow commit never widens the gap between the two.
 */
export class RepeatGuard {
  private readonly latest = new Map<string, { outcome: Promise<Outcome>; until: number }>();

  constructor(private readonly now: () => number = () => performance.now()) {}

  async once(button: string, act: () => Promise<Outcome>): Promise<Outcome> {
    const earlier = this.latest.get(button);
    if (earlier && this.now() < earlier.until) {
      const outcome = await earlier.outcome;
      return outcome.ok ? { ...outcome, repeated: true } : outcome;
    }
    const press = { outcome: act(), until: Infinity };
    this.latest.set(button, press);
    let outcome: Outcome | undefined;
    try {
      return (outcome = await press.outcome);
    } finally {
      press.until = outcome?.ok ? this.now() + REPEAT_MS : -Infinity;
    }
  }
}
