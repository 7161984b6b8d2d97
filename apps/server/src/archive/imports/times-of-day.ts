import { dayOf, noonOf } from '@dcdl/sheets';
import { batchesOf } from '../../runtime/batches.js';
import type { ArchiveDatabase } from '../archive-database.js';
import { isVisible, sql } from '../sql.js';
import type { PackedGame } from './imports.tasks.js';

const DAYS_IN_BATCH = 200;

/** A sheet gives days. Its games follow one another from noon, after those that earlier files gave for that day. */
export async function timesOfDay(
  database: ArchiveDatabase,
  games: PackedGame[],
): Promise<(game: PackedGame) => number> {
  const untimed = ({ stated }: PackedGame) => stated.day && !stated.time;
  const noonBefore = ({ summary }: PackedGame) => noonOf(dayOf(summary.playedAt));
  const delays = new Map<number, number>();
  for (const noons of batchesOf([...new Set(games.filter(untimed).map(noonBefore))], DAYS_IN_BATCH)) {
    const rows = await database.rows<{ noon: number; last: Date | null }>(sql`
      SELECT noon, (
        SELECT played_at FROM games g WHERE origin = 'import' AND ${isVisible(sql`g.id`)}
          AND played_at >= to_timestamp(noon / 1000) AND played_at < to_timestamp(noon / 1000) + interval '30 minutes'
        ORDER BY played_at DESC LIMIT 1
      ) AS last FROM unnest(${noons}::float8[]) noon`);
    for (const { noon, last } of rows) if (last) delays.set(noon, last.getTime() - noon + 1000);
  }
  return (game) => game.summary.playedAt + (untimed(game) ? (delays.get(noonBefore(game)) ?? 0) : 0);
}
