/** How many items fit a slice of time, learnt from the slices done so far. */
export class Pace {
  size: number;
  private quickestMs = Infinity;

  constructor(
    private readonly smallest: number,
    private readonly largest: number,
    private readonly growth = 1.5,
  ) {
    this.size = smallest;
  }

  learn(items: number, tookMs: number, goalMs: number): void {
    // On a slow disk a commit costs more than the goal, however little it holds.
    this.quickestMs = Math.min(this.quickestMs, tookMs);
    const fitting = Math.floor((items * Math.max(goalMs, this.quickestMs * 1.2)) / tookMs);
    // A short last slice that was in time says nothing against the size.
    if (items < this.size && tookMs <= goalMs) return;
    this.size = Math.max(this.smallest, Math.min(this.largest, Math.ceil(this.size * this.growth), fitting));
  }
}
