import type { SurfaceState } from '@dcdl/protocol';
import type { LiveStudio } from '../studios/live-studio.js';
import { oscMessage } from './osc-packets.js';

const CLOCK_CHECK_MS = 50;

/** Sends one subscriber the whole state, then each field as it changes. */
export class OscFeedback {
  private readonly sent = new Map<string, string | number>();
  private readonly unsubscribe: () => void;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly keyId: string,
    private readonly studio: LiveStudio,
    private readonly read: () => SurfaceState,
    private readonly send: (message: DataView) => void,
  ) {
    // On a timer, so that a subscriber never stands between a commit and the picture.
    this.unsubscribe = studio.subscribe(() => this.pushAfter(0));
    this.push();
  }

  end(): void {
    this.unsubscribe();
    clearTimeout(this.timer);
  }

  private pushAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.push(), delay);
  }

  private push(): void {
    const state = this.read();
    for (const [field, value] of Object.entries(state)) {
      if (this.sent.get(field) !== value) this.send(oscMessage(`/dcdl/${this.studio.studio.id}/state/${field}`, value));
      this.sent.set(field, value);
    }
    if (state.clock === 'running') this.pushAfter(CLOCK_CHECK_MS);
  }
}
