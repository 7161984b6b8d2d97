import { LIMITS, type Connected, type Refusal } from '@dcdl/protocol';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Keys, WRONG_KEY } from '../auth/keys.js';
import { Origins } from '../auth/origins.js';
import { Database } from '../database/database.js';
import { isPublic } from '../http/public-port.js';
import { Metrics } from '../operations/metrics.js';
import { Refused } from '../runtime/refused.js';
import { ServerTime } from '../runtime/server-time.js';
import type { Client, Seating } from './client.js';
import { encode } from './encode.js';
import { Lobby } from './lobby.js';
import { Room } from './room.js';

const STATUS_MS = 500;

const TOO_MANY_OVERLAYS = new Refused(429, 'too-many-overlays', {
  fr: `un studio admet ${LIMITS.overlays} sorties, dont ${LIMITS.overlaysPerAddress} d’une même adresse`,
  en: `a studio takes ${LIMITS.overlays} overlays, and ${LIMITS.overlaysPerAddress} from one address`,
});

/** Who is connected, and what each is told beside its feed. */
@Injectable()
export class Connections implements OnModuleDestroy {
  private readonly seated = new Set<Client>();
  private readonly lobbies = { own: new Lobby(), public: new Lobby() };
  private readonly rooms = new Map<string, Room>();
  private readonly timer = setInterval(() => this.sendStatus(), STATUS_MS);

  constructor(
    private readonly database: Database,
    private readonly origins: Origins,
    private readonly time: ServerTime,
    keys: Keys,
    metrics: Metrics,
  ) {
    metrics.countConnections(() => this.seated.size);
    keys.revoked.subscribe((id) => {
      for (const client of this.seated) if (client.seating?.holder?.id === id) this.refuse(client, WRONG_KEY.refusal);
    });
    database.changed.subscribe(() => {
      // The pages of a server that was replaced must move to its successor.
      for (const client of this.seated)
        if (database.mode === 'standby') client.cut();
        else client.send(encode('peers', this.peersFor(client)));
      this.sendStatus();
    });
  }

  of(studio: string): Connected[] {
    return this.rooms.get(studio)?.screens().connected ?? [];
  }

  arrive(client: Client): void {
    this.lobbyOf(client).enter(client);
  }

  depart(client: Client): void {
    this.unseat(client);
    this.lobbyOf(client).leave(client);
  }

  seat(client: Client, seating: Seating): void {
    const { id } = seating.studio.studio;
    const room = this.rooms.get(id) ?? new Room(seating.studio);
    this.rooms.set(id, room);
    this.unseat(client);
    if (seating.feed === 'program' && !room.hasRoomForOverlay(client.address)) throw TOO_MANY_OVERLAYS;
    this.lobbyOf(client).leave(client);
    const role = seating.holder?.role ?? null;
    client.send(encode('welcome', { role, now: this.time.now(), peers: this.peersFor(client) }));
    client.seating = seating;
    this.seated.add(client);
    room.join(client, seating.feed);
    if (seating.feed === 'operator') client.send(this.statusOf(room));
  }

  refuse(client: Client, refusal: Refusal): void {
    this.unseat(client);
    client.send(encode('refused', refusal));
    client.close();
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  private unseat(client: Client): void {
    if (client.seating) this.rooms.get(client.seating.studio.studio.id)?.leave(client);
    client.seating = null;
    this.seated.delete(client);
  }

  private lobbyOf({ request }: Client): Lobby {
    return this.lobbies[isPublic(request) ? 'public' : 'own'];
  }

  /** The other servers' addresses are those of the gallery's network. */
  private peersFor({ request }: Client): string[] {
    return isPublic(request) ? [] : this.origins.ofPeers();
  }

  private statusOf(room: Room): Buffer {
    return encode('status', { trouble: this.database.trouble, ...room.screens() });
  }

  private sendStatus(): void {
    for (const room of this.rooms.values()) {
      let status: Buffer | undefined;
      for (const client of room.following('operator')) client.send((status ??= this.statusOf(room)));
    }
  }
}
