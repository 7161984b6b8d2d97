import { setTimeout as delay } from 'node:timers/promises';
import type { OBSWebSocket } from 'obs-websocket-js/json';
import {
  faultInHost,
  noAnswer,
  PATIENCE_MS,
  type Problem,
  type Sender,
  type Target,
  type Transport,
} from './sender.js';

const RETRY_MS = 2000;
const AUTHENTICATION_FAILED = 4009;
const NOT_FOUND = 600;

const WRONG_PASSWORD = { fr: 'OBS refuse le mot de passe', en: 'OBS refuses the password' };

const codeOf = (error: unknown) => (error as { code?: number }).code;

/** It stays connected, so that a cue waits for no handshake. */
class ObsSender implements Sender {
  private obs: OBSWebSocket | null = null;
  private problem: Problem | null;
  private closed = false;
  private tried: Promise<unknown>;

  constructor(
    private readonly target: Target,
    private readonly report: (problem: Problem | null) => void,
  ) {
    this.problem = noAnswer(target.address);
    this.tried = this.connect();
  }

  send(sceneName: string): Promise<Problem | null> {
    const switched = this.tried.then(async () => {
      if (!this.problem) await this.obs?.call('SetCurrentProgramScene', { sceneName });
      return this.problem;
    });
    const unknown = { fr: `OBS n’a pas de scène « ${sceneName} »`, en: `OBS has no scene "${sceneName}"` };
    const silent = noAnswer(this.target.address);
    return Promise.race([
      switched.catch((error: unknown) => (codeOf(error) === NOT_FOUND ? unknown : silent)),
      delay(PATIENCE_MS, silent, { ref: false }),
    ]);
  }

  close(): void {
    this.closed = true;
    void this.obs?.disconnect();
  }

  /** Settles within the time that a cue may take, so that none waits for a later connection. */
  private async connect(): Promise<void> {
    const { OBSWebSocket, EventSubscription } = await import('obs-websocket-js/json');
    if (this.closed) return;
    const obs = (this.obs = new OBSWebSocket());
    const { address, password } = this.target;
    const connected = obs.connect(`ws://${address}`, password, { eventSubscriptions: EventSubscription.None }).then(
      () => null,
      (error: unknown) => (codeOf(error) === AUTHENTICATION_FAILED ? WRONG_PASSWORD : noAnswer(address)),
    );
    const problem = await Promise.race([connected, delay(PATIENCE_MS, noAnswer(address), { ref: false })]);
    if (problem) {
      void obs.disconnect();
      return this.retry(problem);
    }
    obs.once('ConnectionClosed', () => this.retry(noAnswer(address)));
    this.report((this.problem = null));
  }

  private retry(problem: Problem): void {
    if (this.closed) return;
    this.report((this.problem = problem));
    setTimeout(() => (this.tried = this.connect()), RETRY_MS).unref();
  }
}

export const obs: Transport = {
  faultInAddress: (address) => faultInHost(address, '127.0.0.1:4455'),
  faultInCue: () => null,
  open: (target, report) => new ObsSender(target, report),
};
