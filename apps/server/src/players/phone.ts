import type { HallMessages, Refusal } from '@dcdl/protocol';
import type { WebSocket } from 'ws';

const MOST_BACKLOG_BYTES = 512 * 1024;

export const encode = <Event extends keyof HallMessages>(event: Event, data: HallMessages[Event]): Buffer =>
  Buffer.from(JSON.stringify({ event, data }));

/** One socket of a hall: a player's phone, or a projector. */
export class Phone {
  /** Null for a projector. */
  player: number | null = null;
  hasSaidHello = false;
  heardAt = performance.now();

  constructor(
    readonly id: number,
    readonly address: string,
    private readonly socket: WebSocket,
  ) {}

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(message: Buffer): void {
    if (this.socket.bufferedAmount > MOST_BACKLOG_BYTES) this.cut();
    else if (this.isOpen) this.socket.send(message, { binary: false });
  }

  refuse(refusal: Refusal): void {
    this.send(encode('refused', refusal));
    this.socket.close();
  }

  /** Its page will come back by itself. */
  cut(): void {
    this.socket.terminate();
  }
}
