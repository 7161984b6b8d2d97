import { parse, protocol, type PGlite } from '@electric-sql/pglite';
import type { Statement } from './database.js';

const { serialize } = protocol;

/** Nothing else tells a plan made for a small table that the table has grown: PGlite never runs ANALYZE. */
const COMMITS_BETWEEN_PLANS = 500;

interface Prepared {
  name: string;
  parameterTypes: number[];
}

/** Commits on PGlite through named statements. Its own `query` parses and plans anew each time, which costs more than the write. */
export class PreparedWrites {
  private readonly prepared = new Map<string, Prepared>();
  private commits = 0;

  constructor(private readonly pglite: PGlite) {}

  /** All that comes before one Sync is one transaction. */
  async commit(statements: Statement[]): Promise<void> {
    const { pglite } = this;
    if (++this.commits % COMMITS_BETWEEN_PLANS === 0) await pglite.exec('DISCARD PLANS');
    await pglite._checkReady();
    await pglite._runExclusiveTransaction(async () => {
      // Values are written out first: a failure between two statements would otherwise commit the first.
      const bindings = [];
      try {
        for (const statement of statements) bindings.push(await this.bind(statement));
        for (const binding of bindings) {
          await this.send(binding);
          await this.send(serialize.execute({}));
        }
      } finally {
        await this.send(serialize.sync());
      }
    });
  }

  private async bind({ sql, params = [] }: Statement): Promise<Uint8Array> {
    const { name, parameterTypes } = this.prepared.get(sql) ?? (await this.prepare(sql));
    const values = params.map((value, index) => {
      if (value === null || value === undefined) return null;
      return (this.pglite.serializers[parameterTypes[index] ?? 0] ?? String)(value);
    });
    return serialize.bind({ statement: name, values });
  }

  private async prepare(sql: string): Promise<Prepared> {
    const name = `write_${this.prepared.size}`;
    await this.send(serialize.parse({ name, text: sql }));
    const description = await this.send(serialize.describe({ type: 'S', name }));
    const prepared = { name, parameterTypes: parse.parseDescribeStatementResults(description) };
    this.prepared.set(sql, prepared);
    return prepared;
  }

  private send(message: Uint8Array) {
    return this.pglite.execProtocolStream(message, { syncToFs: false });
  }
}
