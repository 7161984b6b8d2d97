import { Refused } from '../http/refused.js';

const MOST_CALLERS = 10_000;

const TOO_FAST = new Refused(429, 'too-many-requests', {
  fr: 'trop de demandes : patientez un instant',
  en: 'too many requests: wait a moment',
});

/** Lets each caller do something `burst` times at once, and `perSecond` times from then on. */
export class Allowance {
  private readonly callers = new Map<string, { left: number; at: number }>();

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {}

  spend(caller = '', now = performance.now()): void {
    const last = this.callers.get(caller);
    const left = last ? Math.min(this.burst, last.left + ((now - last.at) / 1000) * this.perSecond) : this.burst;
    if (left < 1) throw TOO_FAST;
    if (!last && this.callers.size >= MOST_CALLERS) this.callers.clear();
    this.callers.set(caller, { left: left - 1, at: now });
  }
}
