import { randomUUID } from 'node:crypto';
import type { ArchiveDatabase } from '../archive-database.js';
import type { Progress } from '../jobs.js';
import { Pace } from '../pace.js';
import { raw, sql, uuids, type Sql } from '../sql.js';
import { recountEveryone, recountInSlices } from '../tables/careers.js';
import { insert, removeGames } from '../tables/writes.js';
import type { Plan } from './plan.js';
import { stageGames } from './stage-games.js';

/** New contestants that appear in the commit itself. Any more follow it at once, even across a crash. */
const CONTESTANTS_IN_COMMIT = 100;

const lightRows = () => new Pace(25, 500);

/** Writes the games in slices, hidden, then shows them all in one small commit. */
export async function storeImport(database: ArchiveDatabase, plan: Plan, progress: Progress): Promise<void> {
  const id = randomUUID();
  const total = plan.games.length;
  try {
    await database.write(sql`INSERT INTO pending_imports VALUES (${id}::uuid, 'staging')`);
    await database.eachSlice(plan.newContestants, lightRows(), (slice) =>
      database.write(
        insert(
          'staged_contestants',
          slice.map((row) => ({ ...row, import_id: id })),
        ),
      ),
    );
    await stageGames(database, id, plan.games, (done) => progress('storing', done, total));
    const first = plan.newContestants.slice(0, CONTESTANTS_IN_COMMIT).map((contestant) => contestant.id);
    await database.write(commit(id), publishContestants(uuids(first)));
  } catch (error) {
    await discard(database, id, () => progress('storing', 0, total));
    throw error;
  }
  const step = () => progress('ranking', total, total);
  await settle(database, id, step, () => recountInSlices(database, [...plan.entries], step));
}

/** Ends what a crash left: an import that was committed is completed, and any other is removed. */
export async function recoverImports(database: ArchiveDatabase, step: () => void): Promise<void> {
  for (;;) {
    step();
    const pending = await database.row<{ id: string; state: string }>(sql`SELECT * FROM pending_imports LIMIT 1`);
    if (!pending) return;
    if (pending.state === 'committed') await settle(database, pending.id, step, () => recountEveryone(database, step));
    else await discard(database, pending.id, step);
  }
}

const commit = (id: string) => sql`
  WITH mine AS (UPDATE pending_imports SET state = 'committed' WHERE id = ${id}::uuid AND state = 'staging' RETURNING id)
  SELECT archive_require(count(*) = 1, 'Another server has cancelled this import') FROM mine`;

const publishContestants = (ids: Sql) => sql`
  WITH moved AS (DELETE FROM staged_contestants WHERE id = ANY(${ids}) RETURNING *)
  INSERT INTO contestants (id, name, name_key, town) SELECT id, name, name_key, town FROM moved`;

const unstageGames = (ids: Sql) => sql`DELETE FROM staged_games WHERE game_id = ANY(${ids})`;

async function settle(database: ArchiveDatabase, id: string, step: () => void, recount: () => Promise<void>) {
  await drain(database, id, 'staged_contestants', step, publishContestants);
  await recount();
  await drain(database, id, 'staged_games', step, unstageGames);
  await database.write(sql`DELETE FROM pending_imports WHERE id = ${id}::uuid`);
}

async function discard(database: ArchiveDatabase, id: string, step: () => void): Promise<void> {
  await database.write(
    sql`UPDATE pending_imports SET state = 'cancelled' WHERE id = ${id}::uuid AND state = 'staging'`,
  );
  const cancelled = sql`FROM pending_imports WHERE id = ${id}::uuid AND state = 'cancelled'`;
  // Its commit may have gone through after all.
  if (!(await database.row(sql`SELECT id ${cancelled}`))) return;
  await drain(
    database,
    id,
    'staged_games',
    step,
    (ids) => removeGames(ids, [sql`DELETE FROM game_events WHERE game_id = ANY(${ids})`, unstageGames(ids)]),
    new Pace(1, 5),
  );
  await drain(
    database,
    id,
    'staged_contestants',
    step,
    (ids) => sql`DELETE FROM staged_contestants WHERE id = ANY(${ids})`,
  );
  await database.write(sql`DELETE ${cancelled}`);
}

/** Applies a change to all that an import has staged in a table, a slice at a time. */
async function drain(
  database: ArchiveDatabase,
  importId: string,
  table: 'staged_games' | 'staged_contestants',
  step: () => void,
  change: (ids: Sql) => Sql,
  pace = lightRows(),
): Promise<void> {
  const key = raw(table === 'staged_games' ? 'game_id' : 'id');
  let after = sql`true`;
  await database.inSlices(pace, async (size) => {
    step();
    const rows = await database.rows<{ id: string; mine: boolean }>(sql`
      SELECT ${key} AS id, import_id = ${importId}::uuid AS mine FROM ${raw(table)} WHERE ${after}
      ORDER BY ${key} LIMIT ${database.limit(size)}`);
    if (rows.length === 0) return 0;
    await database.write(change(uuids(rows.filter(({ mine }) => mine).map(({ id }) => id))));
    after = sql`${key} > ${rows.at(-1)?.id}::uuid`;
    return rows.length;
  });
}
