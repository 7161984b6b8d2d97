import { SEATS } from '@dcdl/protocol';
import { replay } from '@dcdl/rules';
import { entriesIn } from '../../games/log-json.js';
import { offerJobs } from '../../runtime/job-thread.js';
import { rowsOf } from '../tables/game-rows.js';
import { eventRow, gamesOf, partOf, PARTS } from '../tables/rows.js';
import type { Plan } from './plan.js';

/** Each row is JSON already, so that the main thread has only to join a few. */
interface StagedTable {
  table: string;
  columns: string[];
  rows: string[];
}

function unpack({ log: json, contestants }: Plan['games'][number]) {
  const log = entriesIn(new TextDecoder().decode(json));
  const start = log[0]?.events[0];
  if (start?.type !== 'game-started') throw new Error('an imported game must begin with its start');
  for (const seat of SEATS) start.setup.contestants[seat].id = contestants[seat];
  return { events: log.map((entry) => eventRow(start.setup.id, entry)), rows: rowsOf(replay(log).state) };
}

const staged = (table: string, rows: object[]): StagedTable => ({
  table,
  columns: Object.keys(rows[0] ?? {}),
  rows: rows.map((row) => JSON.stringify(row)),
});

const jobs = {
  /** The marks that hide the games come first. */
  tables({ importId, batch }: { importId: string; batch: Plan['games'] }): StagedTable[] {
    const unpacked = batch.map(unpack);
    const games = unpacked.map(({ rows }) => rows);
    const marks = games.map(({ game }) => ({ game_id: game.id, import_id: importId }));
    const events = unpacked.flatMap((game) => game.events);
    return [
      staged('staged_games', marks),
      staged('game_events', events),
      staged('games', gamesOf(games)),
      ...PARTS.map((part) => staged(part, partOf(games, part))),
    ];
  },
};

export type StagedRowJobs = typeof jobs;

offerJobs(jobs);
