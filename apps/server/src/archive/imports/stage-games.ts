import { JobThread } from '../../runtime/job-thread.js';
import type { ArchiveDatabase } from '../archive-database.js';
import { Pace } from '../pace.js';
import { sql } from '../sql.js';
import { insertJson } from '../tables/writes.js';
import type { Plan } from './plan.js';
import type { StagedRowJobs } from './staged-rows.worker.js';

/** About a dozen ordinary games. */
const LOG_BYTES_IN_BATCH = 160_000;

/** Writes the games of an import, hidden. A whole game outlasts a slice, so a few go together, a table at a time. */
export async function stageGames(
  database: ArchiveDatabase,
  importId: string,
  games: Plan['games'],
  progress: (done: number) => void,
): Promise<void> {
  // Once another server has cancelled the import and removed its marks, a late row would show.
  const unlessCancelled = sql`WHERE EXISTS (
    SELECT FROM pending_imports WHERE id = ${importId}::uuid AND state = 'staging' FOR SHARE)`;
  const paces = new Map<string, Pace>();
  const thread = new JobThread<StagedRowJobs>('staged-rows');
  let done = 0;
  try {
    for (const batch of batchesOf(games)) {
      progress(done);
      for (const { table, columns, rows } of await thread.run('tables', { importId, batch })) {
        const pace = paces.get(table) ?? new Pace(1, 100);
        paces.set(table, pace);
        await database.eachSlice(rows, pace, (slice) =>
          database.write(sql`${insertJson(table, columns, `[${slice.join()}]`)} ${unlessCancelled}`),
        );
      }
      done += batch.length;
    }
  } finally {
    await thread.close();
  }
}

function* batchesOf(games: Plan['games']): Generator<Plan['games']> {
  let [first, bytes] = [0, 0];
  for (const [index, { log }] of games.entries()) {
    bytes += log.length;
    if (bytes < LOG_BYTES_IN_BATCH && index < games.length - 1) continue;
    yield games.slice(first, index + 1);
    [first, bytes] = [index + 1, 0];
  }
}
