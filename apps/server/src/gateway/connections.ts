import type { Connected, Refusal } from '@dcdl/protocol';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Keys, WRONG_KEY } from '../auth/keys.js';
import { Origins } from '../auth/origins.js';
import { Database } from '../database/database.js';
import { Metrics } from '../operations/metrics.js';
import type { Client, Seating } from './client.js';
import { encode } from './encode.js';
import { Room } from './room.js';

const STATUS_MS = 500;

/** Who is connected, and what each is told beside its feed. */
@Injectable()
export class Connections implements OnModuleDestroy {
  private readonly seated = new Set<Client>();
  private readonly rooms = new Map<string, Room>();
  private readonly timer = setInterval(() => this.sendStatus(), STATUS_MS);

  constructor(
    private readonly database: Database,
    origins: Origins,
    keys: Keys,
    metrics: Metrics,
  ) {
    metrics.countConnections(() => this.seated.size);
    keys.revoked.subscribe((id) => {
      for (const client of this.seated) if (client.seating?.holder?.id === id) this.refuse(client, WRONG_KEY.refusal);
    });
    database.changed.subscribe(() => {
      const peers = encode('peers', origins.ofPeers());
      // The pages of a server that was replaced must move to its successor.
      for (const client of this.seated)
        if (database.mode === 'standby') client.cut();
        else client.send(peers);
      this.sendStatus();
    });
  }

  of(studio: string): Connected[] {
    return this.rooms.get(studio)?.connected() ?? [];
  }

  seat(client: Client, seating: Seating): void {
    const { id } = seating.studio.studio;
    const room = this.rooms.get(id) ?? new Room(seating.studio);
    this.rooms.set(id, room);
    client.seating = seating;
    this.seated.add(client);
    room.join(client, seating.feed);
    if (seating.feed === 'operator') client.send(this.statusOf(room));
  }

  unseat(client: Client): void {
    if (client.seating) this.rooms.get(client.seating.studio.studio.id)?.leave(client);
    client.seating = null;
    this.seated.delete(client);
  }

  refuse(client: Client, refusal: Refusal): void {
    this.unseat(client);
    client.send(encode('refused', refusal));
    client.close();
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  private statusOf(room: Room): Buffer {
    return encode('status', { trouble: this.database.trouble, connected: room.connected() });
  }

  private sendStatus(): void {
    for (const room of this.rooms.values()) {
      let status: Buffer | undefined;
      for (const client of room.consoles()) client.send((status ??= this.statusOf(room)));
    }
  }
}
