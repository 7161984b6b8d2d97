import { createHash } from 'node:crypto';
import type pg from 'pg';
import type { Statement } from './database.js';
import { onConnection } from './on-connection.js';

/**
 * Keeps an import from holding up other commits on the disk: written pages are sent there as they come, and a new 16 MB
 * file of the journal is not first filled with zeros. Only a privileged role may choose the second.
 */
export const writeSteadily = (client: pg.ClientBase) =>
  client.query(`
    SET backend_flush_after = '256kB';
    DO $$ BEGIN SET wal_init_zero = off; EXCEPTION WHEN insufficient_privilege THEN END $$`);

/** The connections that commit to a server. One is kept out of the pool, which takes a tenth of a command's time. */
export class Writers {
  private kept: pg.PoolClient | undefined;
  private readonly statementNames = new Map<string, string>();

  constructor(private readonly pool: pg.Pool) {
    pool.on('connect', (client) => client.on('error', () => client === this.kept && this.takeKept()?.release(true)));
  }

  async commit(statements: Statement[]): Promise<void> {
    const client = this.takeKept() ?? (await this.pool.connect());
    await onConnection(client, statements.length > 1, async () => {
      for (const statement of statements) await client.query(this.prepared(statement));
    });
    if (this.kept || this.pool.ending || this.pool.waitingCount > 0) client.release();
    else this.kept = client;
  }

  end(): Promise<void> {
    this.takeKept()?.release();
    return this.pool.end();
  }

  private takeKept(): pg.PoolClient | undefined {
    const { kept } = this;
    this.kept = undefined;
    return kept;
  }

  /** Named, a statement is planned once for each connection. */
  private prepared({ sql, params }: Statement): pg.QueryConfig {
    const name = this.statementNames.get(sql) ?? createHash('sha1').update(sql).digest('hex');
    this.statementNames.set(sql, name);
    return { name, text: sql, values: params };
  }
}
