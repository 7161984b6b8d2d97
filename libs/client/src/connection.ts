import type {
  Basis,
  Building,
  ClientMessages,
  Command,
  Envelope,
  Hello,
  Outcome,
  Picture,
  Refusal,
  Role,
  Seat,
  ServerMessage,
  Status,
  StudioView,
} from '@dcdl/protocol';
import { newId } from './ids.js';
import { isServing } from './is-serving.js';
import { ServerClock } from './server-clock.js';

const RETRY_MS = 200;
const PING_MS = 1000;
/** The first pings come quickly, to settle the clock. */
const QUICK_PINGS = 20;
const QUICK_PING_MS = 60;
/** A ping unanswered for this long means that the link has stalled. */
const PATIENCE_MS = 1500;
/** A server that is up answers sooner than this, on any link that a show could use. */
const PROBE_PATIENCE_MS = 1000;
/** Over HTTPS the server may be far away, and a new connection takes four round trips. */
const HANDSHAKE_MS = 4000;
/** The longest that Chromium holds a WebSocket back. To give one up sooner would only make it hold the next. */
const HELD_BACK_MS = 5000;
/** In case sockets get through where requests do not. So few failures hold nothing back. */
const TRY_ANYWAY_MS = 60_000;
/** Long enough for a server to start again. Any later, a press would surprise whoever made it. */
const RESEND_WITHIN_MS = 15_000;

const NO_ANSWER: Outcome = {
  ok: false,
  reason: 'unanswered',
  message: {
    fr: 'Le serveur n’a pas répondu : vérifiez si l’action a eu lieu',
    en: 'The server did not answer: check whether the action took place',
  },
};

export interface ConnectionOptions extends Hello {
  /** The servers to try, in turn. Each one adds its own peers. */
  origins: string[];
  /** Replaces the browser's WebSocket, in Node. Nothing holds such a socket back, so it is simply tried until it opens. */
  openSocket?: (url: string) => WebSocket;
}

export type Link = 'connecting' | 'open' | 'lost' | 'refused';

/** One screen's link to a studio. It reconnects by itself, and resends commands whose reply was lost. */
export class Connection {
  readonly clock = new ServerClock();
  link: Link = 'connecting';
  /** Why the link is `refused`. */
  refusal: Refusal | null = null;
  role: Role | null = null;
  view: StudioView | null = null;
  picture: Picture | null = null;
  status: Status | null = null;

  private origins: string[];
  private socket: WebSocket | null = null;
  private probe: AbortController | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private socketEndedAt = 0;
  private helloAt = 0;
  private pings = 0;
  private building: Building | null = null;
  private readonly listeners = new Set<() => void>();
  private readonly unanswered = new Map<string, { envelope: Envelope; settle: (outcome: Outcome) => void }>();

  constructor(private readonly options: ConnectionOptions) {
    this.origins = [...options.origins];
    this.connect();
  }

  /** The server now in use. */
  get origin(): string {
    return this.origins[0] ?? '';
  }

  /** Calls `listener` after each change to the link, the view, the picture or the status. Returns the way to stop. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Sends a command made on the latest view. By the time its outcome arrives, the view includes its effect. */
  send(command: Command, on: Basis | undefined = this.basis()): Promise<Outcome> {
    // A press made in the dark must not fire minutes later.
    if (this.link !== 'open') {
      const message = { fr: 'Pas de connexion au serveur', en: 'No connection to the server' };
      return Promise.resolve({ ok: false, reason: 'offline', message });
    }
    const envelope = { id: newId(), on, command };
    return new Promise((resolve) => {
      const settle = (outcome: Outcome) => {
        clearTimeout(giveUp);
        this.unanswered.delete(envelope.id);
        resolve(outcome);
      };
      const giveUp = setTimeout(settle, RESEND_WITHIN_MS, NO_ANSWER);
      this.unanswered.set(envelope.id, { envelope, settle });
      this.emit('command', envelope);
    });
  }

  /** `pressedAt` is an input event's `timeStamp`. */
  buzz(seat?: Seat, pressedAt = performance.now()): void {
    if (this.link === 'open') this.emit('buzz', { seat, at: this.clock.now() - (performance.now() - pressedAt) });
  }

  /** Tells the server what stands on a podium's pad, now and after any lost link. */
  build(building: Building): void {
    this.building = building;
    if (this.link === 'open') this.emit('building', building);
  }

  close(): void {
    clearTimeout(this.timer);
    this.probe?.abort();
    const { socket } = this;
    this.socket = null;
    socket?.close();
  }

  private get handshake(): number {
    return this.origin.startsWith('https:') ? HANDSHAKE_MS : 0;
  }

  private basis(): Basis | undefined {
    const game = this.view?.game;
    return game ? { game: game.id, revision: game.revision } : undefined;
  }

  private connect(patience = PATIENCE_MS): void {
    const { studio, screen, key, label, openSocket = (url) => new WebSocket(url) } = this.options;
    const socket = openSocket(`${this.origin.replace(/^http/, 'ws')}/ws`);
    this.socket = socket;
    this.after(patience + this.handshake, () => this.reconnect());
    socket.onopen = () => {
      this.after(PATIENCE_MS, () => this.reconnect());
      this.helloAt = performance.now();
      this.emit('hello', { studio, screen, key, label });
    };
    socket.onmessage = ({ data }) => this.socket === socket && this.receive(JSON.parse(String(data)) as ServerMessage);
    socket.onclose = socket.onerror = () => this.socket === socket && this.reconnect();
  }

  private reconnect(): void {
    if (this.socket) this.socketEndedAt = performance.now();
    const unasked = this.options.openSocket || performance.now() - this.socketEndedAt > TRY_ANYWAY_MS;
    this.close();
    this.origins.push(...this.origins.splice(0, 1));
    this.after(RETRY_MS, () => (unasked ? this.connect() : void this.connectOnceServing()));
    if (this.link === 'open') this.change({ link: 'lost' });
  }

  /**
   * Chromium doubles its wait before a WebSocket with each one that fails, up to seconds, for minutes on end. It holds
   * no request back, so a page waits for its server with requests, and opens a socket only when it will succeed.
   */
  private async connectOnceServing(): Promise<void> {
    const { signal } = (this.probe = new AbortController());
    this.after(PROBE_PATIENCE_MS + this.handshake, () => this.reconnect());
    const serving = await isServing(this.origin, signal);
    if (signal.aborted) return;
    if (serving) this.connect(HELD_BACK_MS + PATIENCE_MS);
    else this.reconnect();
  }

  private receive({ event, data }: ServerMessage): void {
    switch (event) {
      case 'welcome':
        this.clock.reset(this.helloAt, data.now);
        this.learnOf(data.peers);
        this.pings = 0;
        this.ping();
        for (const { envelope } of this.unanswered.values()) this.emit('command', envelope);
        if (this.building) this.emit('building', this.building);
        return this.change({ link: 'open', role: data.role, refusal: null });
      case 'peers':
        return this.learnOf(data);
      case 'pong':
        this.clock.sample(data.sentAt, data.now);
        return this.after(this.pings < QUICK_PINGS ? QUICK_PING_MS : PING_MS, () => this.ping());
      case 'refused':
        this.close();
        // A key does not mend itself, but a studio may yet be made and a rate limit ends.
        if (!['wrong-key', 'no-key', 'forbidden'].includes(data.reason)) this.after(5 * PING_MS, () => this.connect());
        return this.change({ link: 'refused', refusal: data });
      case 'outcome':
        return this.unanswered.get(data.id)?.settle(data.outcome);
      case 'view':
        return this.change({ view: data });
      case 'picture':
        return this.change({ picture: data });
      case 'status':
        return this.change({ status: data });
    }
  }

  private learnOf(peers: string[]): void {
    this.origins = [...new Set([...this.origins, ...peers])];
  }

  private ping(): void {
    this.pings += 1;
    this.emit('ping', { sentAt: performance.now(), offset: Date.now() - this.clock.now() });
    this.after(PATIENCE_MS, () => this.reconnect());
  }

  private emit<E extends keyof ClientMessages>(event: E, data: ClientMessages[E]): void {
    this.socket?.send(JSON.stringify({ event, data }));
  }

  /** There is one timer: whatever is awaited next replaces what was awaited before. */
  private after(delay: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }

  private change(fields: Partial<Pick<Connection, 'link' | 'refusal' | 'role' | 'view' | 'picture' | 'status'>>): void {
    Object.assign(this, fields);
    for (const listener of this.listeners) listener();
  }
}
