import type { Connection } from '@dcdl/client';

/** Long enough for a restart or a standby's takeover. A press that waited longer is no longer what the operator wants. */
const PATIENCE_MS = 5000;

/** Tells a short loss of the link, which a press waits out, from an outage. */
export class OutageDetector {
  outages = 0;
  /** Resolves once the link is back, or its loss has become an outage. */
  settled: Promise<void> = Promise.resolve();
  private endLoss: (() => void) | null = null;

  constructor(connection: Pick<Connection, 'link' | 'subscribe'>) {
    connection.subscribe(() => (connection.link === 'open' ? this.endLoss?.() : this.beginLoss()));
  }

  private beginLoss(): void {
    if (this.endLoss) return;
    this.settled = new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.outages += 1;
        resolve();
      }, PATIENCE_MS);
      this.endLoss = () => {
        this.endLoss = null;
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
