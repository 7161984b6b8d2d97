import { randomUUID } from 'node:crypto';
import type { HomeOptions, NewHomeGame } from '@dcdl/protocol';
import { FORMATS } from '@dcdl/rules';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { z } from 'zod';
import { hashOf, newKey } from '../auth/operator-key.js';
import { Database } from '../database/database.js';
import { Dictionaries } from '../dictionaries/dictionaries.js';
import { LiveGames } from '../games/live-games.js';
import { Refused } from '../runtime/refused.js';
import { ServerTime } from '../runtime/server-time.js';
import { WorkerPool } from '../workers/worker-pool.js';
import { homeSetup, HOST } from './home-setup.js';
import { OpenHomeGame } from './open-home-game.js';
import { withPracticeDraw } from './practice.js';

/** A game leaves memory when it is left alone, or to make room. It is read again from its log when it is next asked for. */
const IDLE_MS = 10 * 60_000;
const MOST_OPEN = 200;

const INSERT = 'INSERT INTO home_games (id, token_hash, options, started_at) VALUES ($1, $2, $3::text::jsonb, $4)';

const NO_SUCH_GAME = new Refused(404, 'no-such-game', {
  fr: 'ce lien n’ouvre aucune partie',
  en: 'this link opens no game',
});

interface Kept {
  game: Promise<OpenHomeGame>;
  idle: ReturnType<typeof setTimeout>;
}

/** The home games. Only a game that has a row in `home_games` can be reached from here, and never a studio's. */
@Injectable()
export class HomeGames implements OnModuleDestroy {
  /** By id and token, the least recently used first. */
  private readonly playing = new Map<string, Kept>();

  constructor(
    private readonly games: LiveGames,
    private readonly dictionaries: Dictionaries,
    private readonly database: Database,
    private readonly time: ServerTime,
    private readonly workers: WorkerPool,
  ) {}

  async start(options: HomeOptions): Promise<NewHomeGame> {
    const { dictionary } = this.dictionaries.get(FORMATS.home.dictionary);
    const byChance = homeSetup(options, dictionary, this.games.startingTime());
    const setup =
      options.mode === 'practice'
        ? await withPracticeDraw(byChance, options.difficulty, dictionary, this.workers)
        : byChance;
    const token = newKey();
    const row = [setup.id, hashOf(token), JSON.stringify(options), new Date(setup.playedAt).toISOString()];
    (await this.games.start(setup, HOST, randomUUID(), [{ sql: INSERT, params: row }])).close();
    return { token, view: await (await this.open(setup.id, token)).view() };
  }

  async open(id: string, token: string): Promise<OpenHomeGame> {
    const tokenHash = hashOf(token);
    const name = `${id.toLowerCase()} ${tokenHash}`;
    const known = this.playing.get(name);
    if (known) return this.keep(name, known.game);

    const row =
      z.guid().safeParse(id).success && (await this.database.prisma.homeGame.findFirst({ where: { id, tokenHash } }));
    if (!row) throw NO_SUCH_GAME;
    // Another request may have opened it meanwhile.
    return this.keep(name, this.playing.get(name)?.game ?? this.load(row.id, row.options as HomeOptions));
  }

  onModuleDestroy(): void {
    for (const name of this.playing.keys()) this.close(name);
  }

  private async load(id: string, options: HomeOptions): Promise<OpenHomeGame> {
    const { dictionary } = this.dictionaries.get(FORMATS.home.dictionary);
    return new OpenHomeGame(await this.games.open(id), options, dictionary, this.time, this.workers);
  }

  private async keep(name: string, game: Promise<OpenHomeGame>): Promise<OpenHomeGame> {
    clearTimeout(this.playing.get(name)?.idle);
    this.playing.delete(name);
    this.playing.set(name, { game, idle: setTimeout(() => this.close(name), IDLE_MS) });
    const [oldest] = this.playing.keys();
    if (oldest && this.playing.size > MOST_OPEN) this.close(oldest);
    return game.catch((error: unknown) => {
      this.close(name);
      throw error;
    });
  }

  private close(name: string): void {
    const open = this.playing.get(name);
    this.playing.delete(name);
    clearTimeout(open?.idle);
    // A game that failed to load has told its caller, and has nothing to close.
    open?.game.then(
      (game) => game.close(),
      () => undefined,
    );
  }
}
