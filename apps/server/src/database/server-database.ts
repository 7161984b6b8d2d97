import { createHash, randomUUID } from 'node:crypto';
import { PrismaClient } from '@dcdl/prisma';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Log } from '../runtime/log.js';
import { Database, type Introduction, type Session, type Statement } from './database.js';
import { Watch } from './watch.js';

const CONNECT_MS = 5000;
const COMMIT_MS = 10_000;

/** A PostgreSQL server, perhaps shared with a standby. */
export class ServerDatabase extends Database {
  readonly kind = 'server';
  readonly prisma: PrismaClient;
  private readonly connection: pg.ClientConfig;
  private readonly readers: pg.Pool;
  /** Apart from the readers, so that a heavy query never keeps a command waiting for a connection. */
  private readonly writers: pg.Pool;
  private readonly statementNames = new Map<string, string>();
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
    this.writers = this.pool({ max: 6, idleTimeoutMillis: 0, query_timeout: COMMIT_MS });
    this.prisma = new PrismaClient({ adapter: new PrismaPg(this.readers) });
  }

  static async open(url: string, log: Log): Promise<ServerDatabase> {
    if (!/^postgres(ql)?:\/\//.test(url))
      throw new Error('DATABASE_URL must look like postgresql://user:password@host:5432/database');
    const database = new ServerDatabase(url, log);
    try {
      await database.writers.query('SELECT 1');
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

  transaction<T>(work: (session: Session) => Promise<T>): Promise<T> {
    return inTransaction(this.readers, (client) =>
      work({
        query: async <Row>(sql: string, params?: unknown[]) => (await client.query(sql, params)).rows as Row[],
        script: async (sql) => void (await client.query(sql)),
      }),
    );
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

  protected async commit(statements: Statement[]): Promise<void> {
    const [only] = statements;
    if (only && statements.length === 1) return void (await this.writers.query(this.prepared(only)));
    await inTransaction(this.writers, async (client) => {
      for (const statement of statements) await client.query(this.prepared(statement));
    });
  }

  /** Named, a statement is planned once for each connection. */
  private prepared({ sql, params }: Statement): pg.QueryConfig {
    const name = this.statementNames.get(sql) ?? createHash('sha1').update(sql).digest('hex');
    this.statementNames.set(sql, name);
    return { name, text: sql, values: params };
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

async function inTransaction<T>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    const result = await work(client);
    await client.query('COMMIT');
    client.release();
    return result;
  } catch (error) {
    // Closing the connection rolls back, even when it is too broken to be told to.
    client.release(true);
    throw error;
  }
}
