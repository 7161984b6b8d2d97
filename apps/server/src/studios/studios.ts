import type { Studio } from '@dcdl/protocol';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { StudioList } from '../dictionaries/studio-list.js';
import { GameStore } from '../game-log/game-store.js';
import { LiveGames } from '../games/live-games.js';
import { Refused } from '../runtime/refused.js';
import { Metrics } from '../operations/metrics.js';
import { Log } from '../runtime/log.js';
import { ServerTime } from '../runtime/server-time.js';
import { WorkerPool } from '../workers/worker-pool.js';
import { GameSetups } from './game-setups.js';
import { LiveStudio, type StudioServices } from './live-studio.js';

@Injectable()
export class Studios {
  private readonly live = new Map<string, LiveStudio>();
  private readonly services: StudioServices;

  constructor(
    database: Database,
    store: GameStore,
    games: LiveGames,
    setups: GameSetups,
    studioList: StudioList,
    time: ServerTime,
    metrics: Metrics,
    workers: WorkerPool,
    log: Log,
  ) {
    this.services = { database, store, games, setups, studioList, time, metrics, workers, log };
    database.onActive(async () => {
      const studios = await database.prisma.studio.findMany({ select: { id: true, name: true } });
      await Promise.all(studios.map((studio) => this.load(studio)));
    });
  }

  get(id: string): LiveStudio {
    const studio = this.live.get(id);
    if (studio) return studio;
    const name = id.slice(0, 40);
    throw new Refused(404, 'no-such-studio', {
      fr: `il n’y a pas de studio « ${name} »`,
      en: `there is no studio "${name}"`,
    });
  }

  list(): Studio[] {
    return [...this.live.values()].map(({ studio }) => studio).sort((one, other) => one.id.localeCompare(other.id));
  }

  /** Has the studios that are playing this episode read it again. */
  async refreshEpisode(id: string): Promise<void> {
    for (const studio of this.live.values()) if (studio.game?.state.setup.episodeId === id) await studio.refresh();
  }

  async create(studio: Studio): Promise<Studio> {
    const { count } = await this.services.database.prisma.studio.createMany({ data: [studio], skipDuplicates: true });
    if (count === 0)
      throw new Refused(409, 'studio-exists', {
        fr: `le studio « ${studio.id} » existe déjà`,
        en: `the studio "${studio.id}" already exists`,
      });
    await this.load(studio);
    return studio;
  }

  private async load(studio: Studio): Promise<void> {
    const live = this.live.get(studio.id) ?? new LiveStudio(studio, this.services);
    await live.refresh();
    this.live.set(studio.id, live);
  }
}
