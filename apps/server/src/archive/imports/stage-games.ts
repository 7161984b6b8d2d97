import { batchesOf } from '../../runtime/batches.js';
import type { JobContext } from '../jobs.js';
import { sql } from '../sql.js';
import { insertJson, together } from '../tables/writes.js';
import type { NewGame } from './imports.tasks.js';

const GAMES_IN_BATCH = 4;

/** Writes the games of an import, hidden. */
export async function stageGames({ database, workers, progress }: JobContext, importId: string, games: NewGame[]) {
  // Once another server has cancelled the import and removed its marks, a late row would show.
  const stillStaging = sql`SELECT archive_require(
    EXISTS (SELECT FROM pending_imports WHERE id = ${importId}::uuid AND state = 'staging' FOR SHARE),
    'Another server has cancelled this import')`;
  let done = 0;
  for (const batch of batchesOf(games, GAMES_IN_BATCH)) {
    progress('storing', done, games.length);
    const tables = await workers.run('stagedRows', { importId, batch });
    const inserts = tables.map(({ table, columns, json }) => insertJson(table, columns, json));
    await database.write(together(stillStaging, inserts));
    done += batch.length;
  }
}
