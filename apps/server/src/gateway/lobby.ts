import { LIMITS } from '@dcdl/protocol';
import type { Client } from './client.js';

/** The sockets that have yet to be seated. The oldest makes room, so that a crowd of silent ones shuts nobody out. */
export class Lobby {
  private readonly waiting = new Set<Client>();

  enter(client: Client): void {
    const [oldest] = this.waiting.add(client);
    if (!oldest || this.waiting.size <= LIMITS.socketsWaiting) return;
    this.leave(oldest);
    oldest.cut();
  }

  leave(client: Client): void {
    this.waiting.delete(client);
  }
}
