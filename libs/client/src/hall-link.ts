import type { HallMessage, HallMessages, HallScene, OwnView, PlayerMessage, Refusal } from '@dcdl/protocol';
import { ServerClock } from './server-clock.js';

const PING_MS = 10_000;
/** For any answer. A server that is busy with a whole hall may take seconds. */
const PATIENCE_MS = 6000;
/** Spread out, so that the phones of a server that died do not all come back at once. */
const retryDelay = (failures: number) => (0.5 + Math.random()) * Math.min(3000, 300 * 2 ** failures);
/** A finger that stays on a key must not reach the server's limit. */
const ENTRY_GAP_MS = 60;

export interface HallLinkOptions {
  origin: string;
  code: string;
  /** A projector has none. */
  token?: string;
  name?: string;
  /** Replaces the browser's WebSocket, in Node. */
  openSocket?: (url: string) => WebSocket;
}

export interface OwnEntry {
  draw: number;
  answer: string;
  state: 'sending' | 'saved' | 'refused';
  refusal?: Refusal;
}

/** A phone's or a projector's link to a hall. It reconnects by itself, and sends the latest entry until it is answered. */
export class HallLink {
  readonly clock = new ServerClock();
  isOpen = false;
  scene: HallScene | null = null;
  own: OwnView | null = null;
  board: HallMessages['board'] | null = null;
  entry: OwnEntry | null = null;
  /** Once set, the link has ended. */
  refusal: Refusal | null = null;

  private socket: WebSocket | null = null;
  private isSending = false;
  private failures = 0;
  private readonly timers: Partial<Record<'retry' | 'ping' | 'silence' | 'gap', ReturnType<typeof setTimeout>>> = {};
  private readonly listeners = new Set<() => void>();

  constructor(private readonly options: HallLinkOptions) {
    this.connect();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  enter(draw: number, answer: string): void {
    this.entry = { draw, answer: answer.trim(), state: 'sending' };
    this.sendEntry();
    this.changed();
  }

  /** For a phone that has just been unlocked, whose socket may be dead and whose clock may have stood still. */
  wake(): void {
    if (this.refusal) return;
    this.close();
    this.connect();
  }

  close(): void {
    const { socket } = this;
    for (const timer of Object.values(this.timers)) clearTimeout(timer);
    this.timers.silence = undefined;
    this.socket = null;
    this.isOpen = this.isSending = false;
    socket?.close();
  }

  private connect(): void {
    const { origin, code, token, name, openSocket = (url) => new WebSocket(url) } = this.options;
    const socket = (this.socket = openSocket(`${origin.replace(/^http/, 'ws')}/join/ws`));
    this.expectAnswer();
    socket.onopen = () => {
      this.ping();
      this.send({ event: 'hello', data: { code, token, name } });
    };
    socket.onmessage = ({ data }) => socket === this.socket && this.receive(JSON.parse(String(data)) as HallMessage);
    socket.onclose = socket.onerror = () => socket === this.socket && this.lose();
  }

  private lose(): void {
    this.close();
    this.timers.retry = setTimeout(() => this.connect(), retryDelay(this.failures++));
    this.changed();
  }

  private receive({ event, data }: HallMessage): void {
    clearTimeout(this.timers.silence);
    this.timers.silence = undefined;
    if (event === 'pong') return this.clock.sample(data.sentAt, data.now);
    if (event === 'scene') this.scene = data;
    if (event === 'board') this.board = data;
    if (event === 'own') this.takeOwn(data);
    if (event === 'entered') this.takeAnswer(data);
    if (event === 'own' || event === 'board') [this.isOpen, this.failures] = [true, 0];
    if (event === 'refused') {
      this.refusal = data;
      this.close();
    }
    this.sendEntry();
    this.changed();
  }

  private takeOwn(own: OwnView): void {
    this.own = own;
    if (own.entry && own.entry.draw !== this.entry?.draw) this.entry = { ...own.entry, state: 'saved' };
  }

  private takeAnswer({ draw, answer, refusal }: HallMessages['entered']): void {
    if (this.entry?.draw === draw && this.entry.answer === answer)
      this.entry = { draw, answer, state: refusal ? 'refused' : 'saved', refusal };
    this.timers.gap = setTimeout(() => {
      this.isSending = false;
      this.sendEntry();
    }, ENTRY_GAP_MS);
  }

  /** One at a time, so that the server takes them in order. */
  private sendEntry(): void {
    if (!this.isOpen || this.isSending || this.entry?.state !== 'sending') return;
    this.isSending = true;
    this.send({ event: 'entry', data: { draw: this.entry.draw, answer: this.entry.answer } });
  }

  private ping(): void {
    this.send({ event: 'ping', data: { sentAt: performance.now() } });
    this.timers.ping = setTimeout(() => this.ping(), PING_MS);
  }

  private send(message: PlayerMessage): void {
    this.socket?.send(JSON.stringify(message));
    this.expectAnswer();
  }

  private expectAnswer(): void {
    this.timers.silence ??= setTimeout(() => this.lose(), PATIENCE_MS);
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }
}
