const LAG_WORTH_MENDING = 1000;

/** The time of day at start-up, carried on by the steady clock: a step of the wall clock moves no round's clock. */
export class ServerTime {
  private origin = Date.now() - performance.now();

  now(): number {
    return Math.floor(this.origin + performance.now());
  }

  /** Catches up with the wall clock, as after a laptop slept. Time never goes back. Call it only while no clock runs. */
  catchUp(): void {
    const lag = Date.now() - this.now();
    if (lag > LAG_WORTH_MENDING) this.origin += lag;
  }
}
