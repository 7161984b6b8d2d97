import type { GameStore } from '../../game-log/game-store.js';
import { batchesOf } from '../../runtime/batches.js';
import type { JobContext } from '../jobs.js';
import { join, raw, sql, uuids } from '../sql.js';
import { recountEveryone } from './recount.js';
import { PARTS } from './rows.js';
import { removeGames, restoreGames } from './writes.js';

const FIRST_ID = '00000000-0000-0000-0000-000000000000';
const IDS_IN_BATCH = 100;
const GAMES_IN_BATCH = 4;
/** A deadlock with a command is no fault of the game's. */
const MOST_FAILURES = 5;

/** Makes every archive table agree with the events, a few games at a time, while games are being played. */
export async function rebuild(context: JobContext, store: GameStore): Promise<void> {
  const { database, progress } = context;
  const { logged, unlogged } = await knownIds(context);
  let done = 0;
  for (const batch of batchesOf(logged, GAMES_IN_BATCH)) {
    progress('storing', done, logged.length);
    await restore(context, store, batch);
    done += batch.length;
  }
  for (const batch of batchesOf(unlogged, GAMES_IN_BATCH)) await database.write(removeGames(uuids(batch)));
  await database.analyze();
  await recountEveryone(database, () => progress('ranking', done, done));
}

/** Every id that the log or a table knows, found by one step of each index. */
async function knownIds({ database, progress }: JobContext) {
  const tables = ['game_events', ...PARTS].map(
    (table) => sql`(SELECT game_id FROM ${raw(table)} WHERE game_id > id ORDER BY 1 LIMIT 1)`,
  );
  const ids = { logged: [] as string[], unlogged: [] as string[] };
  for (let last = FIRST_ID; ;) {
    progress('reading', ids.logged.length, 0);
    const rows = await database.rows<{ id: string; logged: boolean }>(sql`
      WITH RECURSIVE walk(id) AS (
        SELECT ${last}::uuid UNION ALL
        SELECT least(${join(tables)}, (SELECT g.id FROM games g WHERE g.id > walk.id ORDER BY 1 LIMIT 1))
        FROM walk WHERE id IS NOT NULL
      )
      SELECT id, (SELECT true FROM game_events WHERE game_id = id AND revision = 1) IS NOT NULL AS logged
      FROM walk WHERE id IS NOT NULL OFFSET 1 LIMIT ${IDS_IN_BATCH}`);
    if (rows.length === 0) return ids;
    for (const { id, logged } of rows) ids[logged ? 'logged' : 'unlogged'].push((last = id));
  }
}

/** A command that commits between the reading of a log and the writing of its rows makes it start again. */
async function restore({ database, workers }: JobContext, store: GameStore, ids: string[]): Promise<void> {
  for (let failures = 0; ;) {
    const logs = await Promise.all(ids.map((id) => database.inTurn(() => store.logAsJson(id))));
    const games = await workers.run('archiveRows', logs);
    const later = games.map(
      ({ rows, revision }) => sql`(game_id = ${rows.game.id}::uuid AND revision = ${revision + 1})`,
    );
    const unchanged = sql`NOT EXISTS (SELECT FROM game_events WHERE ${join(later, ' OR ')})`;
    const [lockGames, parts] = restoreGames(games.map(({ rows }) => rows));
    try {
      return await database.write(
        lockGames,
        sql`SELECT archive_require(${unchanged}, 'A game has moved on')`,
        ...parts,
      );
    } catch (error) {
      const hasMovedOn = await database.row(sql`SELECT true WHERE NOT ${unchanged}`);
      if (!hasMovedOn && ++failures === MOST_FAILURES) throw error;
    }
  }
}
