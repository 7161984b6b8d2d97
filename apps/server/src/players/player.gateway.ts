import type { IncomingMessage } from 'node:http';
import { LIMITS, PlayerMessage } from '@dcdl/protocol';
import { FORBIDDEN } from '@dcdl/rules';
import type { OnModuleDestroy } from '@nestjs/common';
import { WebSocketGateway, type OnGatewayConnection } from '@nestjs/websockets';
import type { WebSocket } from 'ws';
import { addressOf } from '../http/client-address.js';
import { asRefused } from '../http/refusal.filter.js';
import { validate } from '../http/validate.js';
import { Log } from '../runtime/log.js';
import { RateLimit } from '../runtime/rate-limit.js';
import { Refused } from '../runtime/refused.js';
import { ServerTime } from '../runtime/server-time.js';
import { Settings } from '../runtime/settings.js';
import { Door } from './door.js';
import type { HallRoom } from './hall-room.js';
import { HallRooms } from './hall-rooms.js';
import { encode, Phone } from './phone.js';

const SWEEP_MS = 10_000;
/** A page pings more often, unless its phone is locked. It comes back when that is unlocked. */
const SILENCE_MS = 40_000;

const busy = (reason: string, fr: string, en: string) => new Refused(429, reason, { fr, en });
const TOO_FAST = busy(
  'too-fast',
  `plus de ${LIMITS.playerMessagesPerSecond} messages par seconde`,
  `more than ${LIMITS.playerMessagesPerSecond} messages a second`,
);
const TOO_MANY_HELLOS = busy(
  'too-many-joins',
  'trop d’arrivées depuis ce réseau : réessayez dans une minute',
  'too many arrivals from this network: try again in a minute',
);
const SERVER_FULL = busy('server-full', 'ce serveur est plein', 'this server is full');

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

@WebSocketGateway({ path: '/join/ws', maxPayload: LIMITS.playerMessageBytes })
export class PlayerGateway implements OnGatewayConnection, OnModuleDestroy {
  private readonly phones = new Map<Phone, HallRoom | null>();
  private readonly messages = new RateLimit(LIMITS.playerMessagesPerSecond, 1);
  private readonly hellos = new RateLimit(LIMITS.playerHellosPerMinute, 60);
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS);
  private lastId = 0;

  constructor(
    private readonly rooms: HallRooms,
    private readonly door: Door,
    private readonly settings: Settings,
    private readonly time: ServerTime,
    private readonly log: Log,
  ) {}

  /** One listener takes every message, known or not, so that none escapes the limit. */
  handleConnection(socket: WebSocket, request: IncomingMessage): void {
    const phone = new Phone(++this.lastId, addressOf(request, this.settings), socket);
    if (this.phones.size >= LIMITS.playerSockets) return phone.refuse(SERVER_FULL.refusal);
    this.phones.set(phone, null);
    socket.on('message', (text: Buffer) => {
      this.receive(phone, String(text), this.time.now()).catch((error: unknown) => {
        const { status, refusal } = asRefused(error, this.log);
        // The page tries again after a failure, perhaps through another server.
        if (status >= 500) phone.cut();
        else phone.refuse(refusal);
      });
    });
    socket.on('close', () => {
      this.phones.get(phone)?.leave(phone);
      this.phones.delete(phone);
    });
  }

  onModuleDestroy(): void {
    clearInterval(this.sweeper);
  }

  private async receive(phone: Phone, text: string, at: number): Promise<void> {
    if (!(await this.messages.allows(phone.id))) throw TOO_FAST;
    const { event, data } = validate(PlayerMessage, parse(text));
    if (phone.hasSaidHello) phone.heardAt = performance.now();
    if (event === 'ping') return phone.send(encode('pong', { sentAt: data.sentAt, now: this.time.now() }));
    const room = this.phones.get(phone);
    if (event === 'entry' && room && phone.player !== null) return room.enter(phone, phone.player, data, at);
    if (event !== 'hello' || phone.hasSaidHello) throw Refused.by(403, FORBIDDEN);

    phone.hasSaidHello = true;
    if (!(await this.hellos.allows(phone.address))) throw TOO_MANY_HELLOS;
    const found = await this.rooms.find(data.code);
    if (data.token) phone.player = await this.door.admit(found.hall, data.token, data.name);
    if (!this.phones.has(phone)) return;
    this.phones.set(phone, found);
    await found.seat(phone);
  }

  private sweep(): void {
    const now = performance.now();
    for (const phone of this.phones.keys())
      if (now - phone.heardAt > (phone.hasSaidHello ? SILENCE_MS : SWEEP_MS)) phone.cut();
  }
}
