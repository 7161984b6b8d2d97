import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import type { Log } from '../runtime/log.js';
import { Database, type Introduction } from './database.js';
import { Election } from './election.js';
import { newPool } from './pools.js';

const CONNECT_MS = 5000;
const COMMIT_MS = 10_000;

/** A PostgreSQL server, perhaps shared with a standby. */
export class ServerDatabase extends Database {
  readonly kind = 'server';
  private election: Election | undefined;

  private constructor(
    private readonly connection: pg.ClientConfig,
    private readonly log: Log,
  ) {
    super({
      general: newPool({ ...connection, max: 6, connectionTimeoutMillis: 10 * CONNECT_MS }, log),
      commits: newPool({ ...connection, max: 6, idleTimeoutMillis: 0, query_timeout: COMMIT_MS }, log),
    });
  }

  static async open(url: string, log: Log): Promise<ServerDatabase> {
    if (!/^postgres(ql)?:\/\//.test(url))
      throw new Error('DATABASE_URL must look like postgresql://user:password@host:5432/database');
    const connection = {
      connectionString: url,
      application_name: `dcdl-server-${randomUUID()}`,
      connectionTimeoutMillis: CONNECT_MS,
      keepAlive: true,
    };
    const database = new ServerDatabase(connection, log);
    try {
      await database.pools.commits.query('SELECT 1');
      return database;
    } catch (error) {
      await database.close();
      const { message, code } = error as NodeJS.ErrnoException;
      throw new Error(`cannot use the database of DATABASE_URL: ${message || code}`, { cause: error });
    }
  }

  start(introduce: () => Introduction): Promise<void> {
    this.election = new Election(this.connection, {
      introduce,
      activate: () => this.activate(),
      standBy: () => this.enter('standby'),
      meet: (peer) => this.meet(peer),
      lose: (error) => {
        if (this.mode !== 'down') this.log.error({ err: error }, 'the database is gone');
        this.enter('down');
      },
    });
    return this.election.start();
  }

  async close(): Promise<void> {
    this.enter('down');
    await Promise.all([this.pools.general.end(), this.pools.commits.end()]);
    await this.election?.stop();
  }

  private meet(peer: Introduction): void {
    const [origin = ''] = peer.origins;
    if (this.peers.get(origin)?.keyHash === peer.keyHash) return;
    this.peers.set(origin, peer);
    this.changed.emit();
  }
}
