import { ApiError, type PageLink } from '@dcdl/client';
import type { HallCommand, HallView, PlayerChange } from '@dcdl/protocol';
import { attempt } from '@dcdl/ui';
import { withConnection } from '../navigation.js';
import { Gong } from './gong.js';

const LOOK_MS = 500;

/** One hall on the console: its latest view, and the way to change it. */
export class Organiser {
  view: HallView | null = null;
  failure: ApiError | null = null;
  private requests: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isStopped = false;
  private readonly gong = new Gong();

  constructor(
    readonly link: PageLink,
    readonly id: string,
    private readonly onChange: () => void,
  ) {
    void this.look();
  }

  get params(): { id: string } {
    return { id: this.id };
  }

  address(page = ''): string {
    return withConnection(`/console/halls/${this.id}${page && `/${page}`}`);
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
    this.gong.follow(null, 0);
  }

  /** Throws its refusal, for a form to show. */
  request(command: HallCommand, step?: number): Promise<HallView> {
    return this.take(() =>
      this.link.api.call('POST /api/halls/:id/commands', { params: this.params, body: { step, command } }),
    );
  }

  send(command: HallCommand): Promise<HallView | undefined> {
    return attempt(this.request(command));
  }

  /** A step of play belongs to what was on screen. */
  play(command: HallCommand): Promise<HallView | undefined> {
    return attempt(this.request(command, this.view?.step));
  }

  changePlayers(body: PlayerChange): Promise<HallView> {
    return this.take(() => this.link.api.call('POST /api/halls/:id/players', { params: this.params, body }));
  }

  /** One at a time, so that an older view never replaces a newer. */
  private take(request: () => Promise<HallView>): Promise<HallView> {
    const taken = this.requests.then(request).then((view) => {
      [this.view, this.failure] = [view, null];
      this.gong.follow(this.isStopped ? null : view, this.link.connection.clock.now());
      this.onChange();
      return view;
    });
    this.requests = taken.catch(() => undefined);
    return taken;
  }

  /** Players join and answer through other servers, so nothing here hears of it. */
  private async look(): Promise<void> {
    await this.take(() => this.link.api.call('GET /api/halls/:id', { params: this.params })).catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      this.failure = error;
      this.onChange();
    });
    if (!this.isStopped) this.timer = setTimeout(() => void this.look(), LOOK_MS);
  }
}
