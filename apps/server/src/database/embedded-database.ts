import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PrismaClient } from '@dcdl/prisma';
import type { PGlite } from '@electric-sql/pglite';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import type { Log } from '../runtime/log.js';
import { Database, type Session, type Statement } from './database.js';
import { openPGlite } from './durable-pglite.js';
import { lockFolder } from './folder-lock.js';
import { PreparedWrites } from './prepared-writes.js';
import { TextReads } from './text-reads.js';
import { troubleIn } from './trouble.js';

const REOPEN_MS = 1000;
/** Longer than the shipped formats' clocks, so that a checkpoint, which holds up the thread, falls in a break. */
const QUIET_BEFORE_CHECKPOINT_MS = 150_000;

/** PGlite in the data folder. It has one connection, on this thread: a long query holds up everything. */
export class EmbeddedDatabase extends Database {
  readonly kind = 'embedded';
  private client: PrismaClient | undefined;
  private writes: PreparedWrites;
  private texts: TextReads;
  private reopening: ReturnType<typeof setTimeout> | undefined;
  /** PGlite has no checkpointer, and a restart after a crash replays all that was written since the last checkpoint. */
  private readonly quiet = setTimeout(() => void this.checkpoint(), QUIET_BEFORE_CHECKPOINT_MS).unref();

  private constructor(
    private pglite: PGlite,
    private readonly folder: string,
    private readonly unlock: () => void,
    private readonly log: Log,
  ) {
    super();
    this.writes = new PreparedWrites(pglite);
    this.texts = new TextReads(pglite);
  }

  static async open(dataFolder: string, log: Log): Promise<EmbeddedDatabase> {
    const unlock = await lockFolder(dataFolder);
    const folder = join(dataFolder, 'database');
    // A database whose creation was cut short holds nothing yet, and cannot be opened.
    const unfinished = join(dataFolder, 'database-being-created');
    try {
      if (existsSync(unfinished)) rmSync(folder, { recursive: true, force: true });
      if (!existsSync(folder)) writeFileSync(unfinished, '');
      const pglite = await openPGlite(folder);
      rmSync(unfinished, { force: true });
      return new EmbeddedDatabase(pglite, folder, unlock, log);
    } catch (error) {
      unlock();
      throw new Error(
        `cannot open the database in ${folder}: ${troubleIn(error)?.message.en ?? (error as Error).message}`,
        { cause: error },
      );
    }
  }

  get prisma(): PrismaClient {
    return (this.client ??= new PrismaClient({ adapter: new PrismaPGlite(this.pglite) as never }));
  }

  async query<Row>(sql: string, params?: unknown[]): Promise<Row[]> {
    return (await this.pglite.query<Row>(sql, params)).rows;
  }

  text(sql: string, params: (string | null)[]): Promise<string | null> {
    return this.texts.read(sql, params);
  }

  transaction<T>(work: (session: Session) => Promise<T>): Promise<T> {
    return this.pglite.transaction((transaction) =>
      work({
        query: async <Row>(sql: string, params?: unknown[]) => (await transaction.query<Row>(sql, params)).rows,
        script: async (sql) => void (await transaction.exec(sql)),
      }),
    );
  }

  takeUpDuty(): Promise<void> {
    return this.activate();
  }

  async close(): Promise<void> {
    clearTimeout(this.reopening);
    clearTimeout(this.quiet);
    this.enter('down');
    await this.shutDown();
    this.unlock();
  }

  protected commit(statements: Statement[]): Promise<void> {
    this.quiet.refresh();
    return this.watched(this.writes.commit(statements));
  }

  private async checkpoint(): Promise<void> {
    if (this.duty !== 'active') return;
    await this.watched(this.pglite.exec('CHECKPOINT')).catch((error: unknown) =>
      this.log.warn({ err: error }, 'a checkpoint failed'),
    );
  }

  private async watched(write: Promise<unknown>): Promise<void> {
    try {
      await write;
    } catch (error) {
      const trouble = troubleIn(error);
      if (trouble) {
        this.enter('down', trouble);
        this.reopenSoon(error);
      }
      throw error;
    }
  }

  /** PostgreSQL stops for good when it cannot write its journal. Opening it again recovers, once the cause is gone. */
  private reopenSoon(cause: unknown): void {
    this.log.error({ err: cause }, 'the embedded database failed');
    clearTimeout(this.reopening);
    this.reopening = setTimeout(() => this.reopen().catch((error: unknown) => this.reopenSoon(error)), REOPEN_MS);
  }

  private async reopen(): Promise<void> {
    await this.shutDown();
    this.pglite = await openPGlite(this.folder);
    this.writes = new PreparedWrites(this.pglite);
    this.texts = new TextReads(this.pglite);
    this.client = undefined;
    await this.activate();
  }

  private async shutDown(): Promise<void> {
    if (!this.pglite.closed)
      await this.pglite
        .close()
        .catch((error: unknown) => this.log.warn({ err: error }, 'the embedded database did not close cleanly'));
  }
}
