import { SEATS, type LogEntry } from '@dcdl/protocol';
import { replay } from '@dcdl/rules';
import type { ArchiveDatabase } from '../archive-database.js';
import { Pace } from '../pace.js';
import { sql } from '../sql.js';
import { rowsOf } from '../tables/game-rows.js';
import { PARTS } from '../tables/rows.js';
import { eventRow, gamesOf, insert, partOf } from '../tables/writes.js';
import type { Plan } from './plan.js';

const GAMES_IN_BATCH = 12;

type Unpacked = ReturnType<typeof unpack>;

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
  for (let done = 0; done < games.length; done += GAMES_IN_BATCH) {
    progress(done);
    const batch: Unpacked[] = [];
    for (const game of games.slice(done, done + GAMES_IN_BATCH))
      batch.push(await database.inTurn(async () => unpack(game)));
    for (const [table, rows] of tablesOf(batch, importId)) {
      const pace = paces.get(table) ?? new Pace(1, 100);
      paces.set(table, pace);
      await database.eachSlice(rows, pace, (slice) => database.write(sql`${insert(table, slice)} ${unlessCancelled}`));
    }
  }
}

function unpack({ entry: json, contestants }: Plan['games'][number]) {
  const entry = JSON.parse(new TextDecoder().decode(json)) as LogEntry;
  const [start] = entry.events;
  if (start?.type !== 'game-started') throw new Error('an imported game must begin with its start');
  for (const seat of SEATS) start.setup.contestants[seat].id = contestants[seat];
  return { event: eventRow(start.setup.id, entry), rows: rowsOf(replay([entry]).state) };
}

/** The marks that hide the games come first. */
function tablesOf(batch: Unpacked[], importId: string): [table: string, rows: object[]][] {
  const games = batch.map(({ rows }) => rows);
  return [
    ['staged_games', games.map(({ game }) => ({ game_id: game.id, import_id: importId }))],
    ['game_events', batch.map(({ event }) => event)],
    ['games', gamesOf(games)],
    ...PARTS.map((part): [string, object[]] => [part, partOf(games, part)]),
  ];
}
