import { availableParallelism } from 'node:os';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { Queue } from '../runtime/queue.js';
import type { Pace } from './pace.js';
import { sql, statement, type Sql } from './sql.js';

/**
 * How long a slice should keep the database busy. The embedded one runs on the thread of the live games;
 * on a server, the end of a game waits for a slice that counts careers.
 */
const SLICE_MS = { embedded: 3, server: 5 };

/** How long the archive may work before it rests long enough for a command to come in, commit and be answered. */
const WORK_BETWEEN_RESTS_MS = 3;

/** A query that takes longer is waiting for a lock or a dead connection, and must not hold up the others. */
const LONGEST_IN_LANE_MS = 1000;

/** The database as the archive may use it: in short slices, so that a live game never waits for more than one. */
@Injectable()
export class ArchiveDatabase {
  readonly embedded: boolean;
  private queue: Promise<unknown> = Promise.resolve();
  /** PostgreSQL often shares this machine, where its queries must leave a core to the live games. */
  private readonly lanes = Array.from({ length: Math.max(1, availableParallelism() - 1) }, () => new Queue());
  private nextLane = 0;
  private workedMs = 0;
  private longestTurnMs = 0;

  constructor(private readonly database: Database) {
    this.embedded = database.kind === 'embedded';
  }

  async rows<Row>(query: Sql): Promise<Row[]> {
    return (await this.timedRows<Row>(query)).rows;
  }

  /** With the time that the query itself took, its wait for a turn left out. */
  timedRows<Row>(query: Sql): Promise<{ rows: Row[]; tookMs: number }> {
    return this.onDatabase(async () => {
      const start = performance.now();
      const rows = await this.database.query<Row>(query.text, query.values);
      return { rows, tookMs: performance.now() - start };
    });
  }

  async row<Row>(query: Sql): Promise<Row | undefined> {
    return (await this.rows<Row>(query))[0];
  }

  /**
   * The limit of a walk along an index. The embedded database has no statistics, since ANALYZE would hold up a game;
   * a limit that its planner cannot see makes it follow the index, where it might have sorted all that matches.
   */
  limit(rows: number): Sql {
    return this.embedded ? sql`(SELECT ${rows}::int)` : sql`${rows}::int`;
  }

  /** One transaction. */
  async write(...statements: Sql[]): Promise<void> {
    await this.onDatabase(() => this.database.writeInBackground(statements.map(statement)));
  }

  /** Calls `work` with a size that fits a slice, until it says that it took no item. */
  async inSlices(pace: Pace, work: (size: number) => Promise<number>): Promise<void> {
    for (;;) {
      const start = performance.now();
      this.longestTurnMs = 0;
      const items = await work(pace.size);
      if (items === 0) return;
      pace.learn(items, this.embedded ? this.longestTurnMs : performance.now() - start, SLICE_MS[this.database.kind]);
    }
  }

  eachSlice<T>(items: readonly T[], pace: Pace, work: (slice: T[]) => Promise<void>): Promise<void> {
    let done = 0;
    return this.inSlices(pace, async (size) => {
      const slice = items.slice(done, (done += size));
      if (slice.length > 0) await work(slice);
      return slice.length;
    });
  }

  /** Work that takes this thread's time is done one piece at a time, and the event loop turns between two. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    let start = 0;
    const result = this.queue.then(async () => {
      await this.database.giveWay();
      start = performance.now();
      return work();
    });
    const rest = () => this.rest(performance.now() - start);
    this.queue = result.then(rest, rest);
    return result;
  }

  private onDatabase<T>(work: () => Promise<T>): Promise<T> {
    if (this.embedded) return this.inTurn(work);
    const lane = this.lanes[this.nextLane++ % this.lanes.length] as Queue;
    return new Promise((resolve, reject) => {
      const start = () => this.database.giveWay().then(work).then(resolve, reject);
      void lane.run(() => Promise.race([start(), setTimeout(LONGEST_IN_LANE_MS, null, { ref: false })]));
    });
  }

  private rest(workedMs: number): Promise<void> {
    this.longestTurnMs = Math.max(this.longestTurnMs, workedMs);
    this.workedMs += workedMs;
    if (this.workedMs < WORK_BETWEEN_RESTS_MS) return setImmediate();
    this.workedMs = 0;
    // A timer counts from the start of the loop's turn, which the work has long left behind.
    return setImmediate().then(() => setTimeout(1));
  }
}
