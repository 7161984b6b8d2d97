import { LIMITS, type Status } from '@dcdl/protocol';
import type { LiveStudio } from '../studios/live-studio.js';
import type { Client, Feed } from './client.js';
import { encode } from './encode.js';

/** What is on air goes out first. */
const FEEDS: Feed[] = ['program', 'air', 'podium-a', 'podium-b', 'preview', 'operator', 'judge', 'host'];

/** The clients of one studio. Each feed is encoded once for all who follow it, and only sent when it changed. */
export class Room {
  private readonly feeds = new Map(
    FEEDS.map((feed) => [feed, { clients: new Set<Client>(), latest: null as Buffer | null }]),
  );

  constructor(private readonly studio: LiveStudio) {
    studio.subscribe(() => this.broadcast());
  }

  join(client: Client, feed: Feed): void {
    const followed = this.feeds.get(feed);
    if (!followed) return;
    followed.clients.add(client);
    client.send((followed.latest ??= this.message(feed)));
  }

  leave(client: Client): void {
    for (const { clients } of this.feeds.values()) clients.delete(client);
  }

  following(feed: Feed): Client[] {
    return [...(this.feeds.get(feed)?.clients ?? [])];
  }

  hasRoomForOverlay(from: string): boolean {
    const overlays = this.following('program');
    return (
      overlays.length < LIMITS.overlays &&
      overlays.filter(({ address }) => address === from).length < LIMITS.overlaysPerAddress
    );
  }

  /** Overlays are limited apart, so that they never crowd the crew off the list. */
  screens(): Pick<Status, 'connected' | 'unlisted'> {
    const [overlays = [], ...crew] = FEEDS.map((feed) => this.following(feed));
    const groups = [overlays, crew.flat()];
    const connected = groups
      .flatMap((clients) => clients.slice(0, LIMITS.screensListed))
      .flatMap((client) => (client.seating ? client.describe(client.seating) : []));
    return { connected, unlisted: groups.flat().length - connected.length };
  }

  private broadcast(): void {
    for (const [feed, followed] of this.feeds) {
      const message = followed.clients.size > 0 ? this.message(feed) : null;
      const changed = message && !followed.latest?.equals(message);
      followed.latest = message;
      if (changed) for (const client of followed.clients) client.send(message);
    }
  }

  private message(feed: Feed): Buffer {
    return feed === 'program' || feed === 'preview'
      ? encode('picture', this.studio.picture(feed))
      : encode('view', this.studio.view(feed));
  }
}
