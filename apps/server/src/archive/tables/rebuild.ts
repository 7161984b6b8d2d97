import type { Game } from '@dcdl/rules';
import type { ArchiveDatabase } from '../archive-database.js';
import type { Progress } from '../jobs.js';
import { Pace } from '../pace.js';
import { join, raw, sql, uuids } from '../sql.js';
import { recountEveryone } from './careers.js';
import { rowsOf } from './game-rows.js';
import { PARTS, type GameRows } from './rows.js';
import { removeGames, restoreGames } from './writes.js';

const FIRST_ID = '00000000-0000-0000-0000-000000000000';
const MOST_ATTEMPTS = 50;

/** Makes every archive table agree with the events, a few games at a time, while games are being played. */
export async function rebuild(database: ArchiveDatabase, load: (id: string) => Promise<Game>, progress: Progress) {
  const ids = await knownIds(database, progress);
  let done = 0;
  await database.eachSlice(ids.logged, new Pace(1, 10), async (slice) => {
    progress('storing', done, ids.logged.length);
    await restore(database, load, slice);
    done += slice.length;
  });
  await database.eachSlice(ids.unlogged, new Pace(1, 10), (slice) => database.write(removeGames(uuids(slice))));
  await recountEveryone(database, () => progress('ranking', done, done));
}

/** Every id that the log or a table knows, found by one step of each index. */
async function knownIds(database: ArchiveDatabase, progress: Progress) {
  const tables = ['game_events', ...PARTS].map(
    (table) => sql`(SELECT game_id FROM ${raw(table)} WHERE game_id > id ORDER BY 1 LIMIT 1)`,
  );
  const ids = { logged: [] as string[], unlogged: [] as string[] };
  let last = FIRST_ID;
  await database.inSlices(new Pace(10, 500), async (size) => {
    progress('reading', ids.logged.length, 0);
    const rows = await database.rows<{ id: string; logged: boolean }>(sql`
      WITH RECURSIVE walk(id) AS (
        SELECT ${last}::uuid UNION ALL
        SELECT least(${join(tables)}, (SELECT g.id FROM games g WHERE g.id > walk.id ORDER BY 1 LIMIT 1))
        FROM walk WHERE id IS NOT NULL
      )
      SELECT id, (SELECT true FROM game_events WHERE game_id = id AND revision = 1) IS NOT NULL AS logged
      FROM walk WHERE id IS NOT NULL OFFSET 1 LIMIT ${size}`);
    for (const { id, logged } of rows) ids[logged ? 'logged' : 'unlogged'].push((last = id));
    return rows.length;
  });
  return ids;
}

/** A command that commits between the reading of a log and the writing of its rows makes it start again. */
async function restore(database: ArchiveDatabase, load: (id: string) => Promise<Game>, ids: string[]): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    const games: { rows: GameRows; revision: number }[] = [];
    for (const id of ids) {
      const { state, revision } = await database.inTurn(() => load(id));
      games.push({ rows: await database.inTurn(async () => rowsOf(state)), revision });
    }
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
      if (attempt === MOST_ATTEMPTS) throw error;
    }
  }
}
