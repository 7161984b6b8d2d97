import { createHash } from 'node:crypto';
import type pg from 'pg';
import type { Statement } from './database.js';
import { onConnection } from './on-connection.js';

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
