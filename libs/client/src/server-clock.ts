const SAMPLES_KEPT = 32;
/** A correction smaller than this is spread over time, so that a running clock never jumps. */
const LARGEST_SLEW = 100;
const SLEW_RATE = 0.05;

/**
 * Estimates the server's clock from round trips, on this page's steady clock: its wall clock plays no part.
 *
 * A reply was stamped between its request's departure and its own arrival, so each round trip bounds the offset from both
 * sides. The tightest bounds, perhaps from different trips, leave little room for jitter.
 */
export class ServerClock {
  private samples: { least: number; most: number }[] = [];
  private offset = { from: 0, to: 0, since: 0 };

  constructor(private readonly steadyNow: () => number = () => performance.now()) {}

  now(): number {
    const steady = this.steadyNow();
    return steady + this.offsetAt(steady);
  }

  /** Starts afresh, for a server that may be another one. */
  reset(sentAt: number, serverNow: number): void {
    this.samples = [];
    this.sample(sentAt, serverNow);
  }

  sample(sentAt: number, serverNow: number): void {
    const steady = this.steadyNow();
    const latest = { least: serverNow - steady, most: serverNow - sentAt };
    // Bounds that contradict the latest ones date from before a sleep or a drift.
    const agreeing = this.samples.filter(({ least, most }) => least <= latest.most && most >= latest.least);
    this.samples = [...agreeing, latest].slice(-SAMPLES_KEPT);
    const to =
      (Math.max(...this.samples.map(({ least }) => least)) + Math.min(...this.samples.map(({ most }) => most))) / 2;
    const current = this.offsetAt(steady);
    this.offset = { from: Math.abs(to - current) > LARGEST_SLEW ? to : current, to, since: steady };
  }

  private offsetAt(steady: number): number {
    const { from, to, since } = this.offset;
    return from + Math.sign(to - from) * Math.min(Math.abs(to - from), (steady - since) * SLEW_RATE);
  }
}
