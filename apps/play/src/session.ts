import { Api, ApiError, newId, ServerClock } from '@dcdl/client';
import type { HomeCommand, HomeMove, HomeOptions, HomeView, Refusal } from '@dcdl/protocol';
import { attempt, toastRefusal } from '@dcdl/ui';
import { addressOf, isOver, saveGame, type GameAccess } from './saved-games.js';

const RETRY_MS = 1000;
const RESENDS = 3;

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));
const isPassing = ({ status }: ApiError) => status === 0 || status === 429 || status >= 500;

/** Starts a game, and goes to it. */
export async function startGame(options: HomeOptions): Promise<void> {
  const started = await attempt(new Api(() => location.origin).call('POST /api/home/games', { body: options }));
  if (started) location.hash = addressOf({ id: started.view.game.id, token: started.token });
}

/** A page's link to one home game. */
export class Session {
  readonly clock = new ServerClock();
  view: HomeView | null = null;
  /** Why the game cannot be reached, for now or for good. */
  trouble: Refusal | null = null;

  private readonly api: Api;
  private queue: Promise<unknown> = Promise.resolve();
  private following = false;
  private closed = false;

  constructor(
    private readonly access: GameAccess,
    private readonly onChange: () => void,
  ) {
    this.api = new Api(() => location.origin, access.token);
    void this.follow();
  }

  /** Keys can be typed faster than the server answers, so commands wait their turn. One that its phase outlives is dropped. */
  send(command: HomeCommand): Promise<boolean> {
    const meantFor = this.moment();
    const sent = this.queue.then(() => this.moment() === meantFor && this.post(command));
    this.queue = sent;
    return sent;
  }

  close(): void {
    this.closed = true;
  }

  private moment(): string {
    const round = this.view?.game.round;
    // Two people draw their letters in turn with the same keys.
    const isShared = round?.phase === 'drawing' && this.view?.people.length === 2;
    return `${round?.number} ${round?.phase} ${isShared || round?.turn}`;
  }

  private async post(command: HomeCommand): Promise<boolean> {
    const move: HomeMove = { id: newId(), revision: this.view?.game.revision ?? 0, command };
    const params = { id: this.access.id };
    const meantFor = this.moment();
    for (let resends = RESENDS; ; resends--) {
      const error = await this.take(() => this.api.call('POST /api/home/games/:id/moves', { params, body: move }));
      if (!error) return true;
      if (error.status === 409) await this.read();
      else if (isPassing(error)) await pause();
      if (this.moment() !== meantFor) return false;
      if (resends > 0 && isPassing(error)) continue;
      toastRefusal(error.refusal);
      return false;
    }
  }

  /** Waits on the server for as long as it may move by itself: for a clock, or for the computer. */
  private async follow(): Promise<void> {
    if (this.following) return;
    this.following = true;
    while (!this.closed && (!this.view || this.awaitsServer(this.view))) {
      const after = this.view && !this.trouble ? this.view.game.revision : undefined;
      const error = await this.read(after);
      if (!error) continue;
      this.trouble = error.refusal;
      this.onChange();
      if (!isPassing(error)) break;
      await pause();
    }
    this.following = false;
  }

  private awaitsServer(view: HomeView): boolean {
    const { round } = view.game;
    if (isOver(view) || !round) return false;
    return round.clock.state === 'running' || (round.turn !== null && !view.people.includes(round.turn));
  }

  /** With `after`, the server answers once the game has left that revision. */
  private read(after?: number): Promise<ApiError | null> {
    return this.take(() =>
      this.api.call('GET /api/home/games/:id', { params: { id: this.access.id }, query: { after } }),
    );
  }

  private async take(request: () => Promise<HomeView>): Promise<ApiError | null> {
    const sentAt = performance.now();
    try {
      const view = await request();
      this.clock.sample(sentAt, view.now);
      this.trouble = null;
      if (view.game.revision >= (this.view?.game.revision ?? 0)) this.view = view;
      saveGame(this.access, this.view ?? view);
    } catch (error) {
      if (error instanceof ApiError) return error;
      // The link broke in the middle of a reply.
      return new ApiError({ reason: 'offline', message: { fr: 'Connexion perdue', en: 'Connection lost' } }, 0);
    }
    this.onChange();
    void this.follow();
    return null;
  }
}
