import { randomUUID } from 'node:crypto';
import { PrismaClient } from '@dcdl/prisma';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Log } from '../runtime/log.js';
import { Database, type Introduction, type Session, type Statement } from './database.js';
import { onConnection } from './on-connection.js';
import { Watch } from './watch.js';
import { Writers, writeSteadily } from './writers.js';

const CONNECT_MS = 5000;
const COMMIT_MS = 10_000;

/** A PostgreSQL server, perhaps shared with a standby. */
export class ServerDatabase extends Database {
  readonly kind = 'server';
  readonly prisma: PrismaClient;
  private readonly connection: pg.ClientConfig;
  private readonly readers: pg.Pool;
  /** Apart from the readers, so that a heavy query never keeps a command waiting for a connection. */
  private readonly writers: Writers;
  private watch: Watch | undefined;

  private constructor(
    url: string,
    private readonly log: Log,
  ) {
    super();
    this.connection = {
      connectionString: url,
      application_name: `dcdl-server-${randomUUID()}`,
      connectionTimeoutMillis: CONNECT_MS,
      keepAlive: true,
    };
    this.readers = this.pool({ max: 6, connectionTimeoutMillis: 10 * CONNECT_MS });
    this.writers = new Writers(
      this.pool({ max: 6, idleTimeoutMillis: 0, query_timeout: COMMIT_MS, onConnect: writeSteadily }),
    );
    this.prisma = new PrismaClient({ adapter: new PrismaPg(this.readers) });
  }

  static async open(url: string, log: Log): Promise<ServerDatabase> {
    if (!/^postgres(ql)?:\/\//.test(url))
      throw new Error('DATABASE_URL must look like postgresql://user:password@host:5432/database');
    const database = new ServerDatabase(url, log);
    try {
      await database.writers.commit([{ sql: 'SELECT 1' }]);
      return database;
    } catch (error) {
      await database.close();
      const { message, code } = error as NodeJS.ErrnoException;
      throw new Error(`cannot use the database of DATABASE_URL: ${message || code}`, { cause: error });
    }
  }

  async query<Row>(sql: string, params?: unknown[]): Promise<Row[]> {
    return (await this.readers.query(sql, params)).rows as Row[];
  }

  async text(sql: string, params: (string | null)[]): Promise<string | null> {
    const { rows } = await this.readers.query<[string | null]>({ text: sql, values: params, rowMode: 'array' });
    return rows[0]?.[0] ?? null;
  }

  async transaction<T>(work: (session: Session) => Promise<T>): Promise<T> {
    const client = await this.readers.connect();
    const result = await onConnection(client, true, () =>
      work({
        query: async <Row>(sql: string, params?: unknown[]) => (await client.query(sql, params)).rows as Row[],
        script: async (sql) => void (await client.query(sql)),
      }),
    );
    client.release();
    return result;
  }

  takeUpDuty(introduce: () => Introduction): Promise<void> {
    this.watch = new Watch(this.connection, {
      introduce,
      activate: () => this.activate(),
      standBy: () => this.enter('standby'),
      meet: (peer) => this.meet(peer),
      lose: (error) => {
        if (this.duty !== 'down') this.log.error({ err: error }, 'the database is gone');
        this.enter('down');
      },
    });
    return this.watch.start();
  }

  async close(): Promise<void> {
    this.enter('down');
    await Promise.all([this.readers.end(), this.writers.end()]);
    await this.watch?.stop();
  }

  protected commit(statements: Statement[]): Promise<void> {
    return this.writers.commit(statements);
  }

  private meet(peer: Introduction): void {
    const [origin = ''] = peer.origins;
    if (this.peers.get(origin)?.keyHash === peer.keyHash) return;
    this.peers.set(origin, peer);
    this.changed.emit();
  }

  private pool(config: pg.PoolConfig): pg.Pool {
    const pool = new pg.Pool({ ...this.connection, ...config });
    // A broken connection fails its own query; unheard, its event would also end the process.
    pool.on('connect', (client) => client.on('error', () => undefined));
    return pool.on('error', (error) => this.log.debug({ err: error }, 'an idle connection broke'));
  }
}
