import { batchesOf } from '../../runtime/batches.js';
import type { ArchiveDatabase } from '../archive-database.js';
import { entriesOf, isVisible, sql, uuids } from '../sql.js';
import { peopleBehind } from './careers.js';
import { matchStandings, type MatchRow, type Meeting } from './match-standings.js';

const PEOPLE_IN_BATCH = 10;
const GAMES_IN_BATCH = 50;

/**
 * Counts again the matches of the people behind these entries. A game's log knows only the games that came with it,
 * while the archive may since have gained, lost or replaced others. `step` is called before each batch.
 */
export async function recountMatches(database: ArchiveDatabase, entries: readonly string[], step?: () => void) {
  for (const batch of batchesOf(entries, PEOPLE_IN_BATCH)) {
    step?.();
    const pairs = await readPairs(database, batch);
    await markInterruptions(database, pairs);
    const changed = pairs.flatMap((meetings) =>
      matchStandings(meetings).filter((row, index) => differs(row, meetings[index])),
    );
    for (const rows of batchesOf(changed, GAMES_IN_BATCH)) await database.write(storing(rows));
  }
}

/** A game that is being played follows its studio. */
const differs = (row: MatchRow, stored?: Meeting) =>
  stored?.status !== 'playing' &&
  Object.entries(row).some(([name, value]) => stored?.[name as keyof MatchRow] !== value);

async function readPairs(database: ArchiveDatabase, batch: string[]): Promise<Meeting[][]> {
  const entries = entriesOf(peopleBehind(batch));
  const meetings = await database.rows<Meeting>(sql`
    SELECT g.id, played_at, format, status, winner, total_a, total_b, match_id, match_game, match_wins_a, match_wins_b,
      match_winner, match_label, match_wins_needed, match_opener_margin,
      (SELECT coalesce(merged_into, id) FROM contestants WHERE id = contestant_a) AS a,
      (SELECT coalesce(merged_into, id) FROM contestants WHERE id = contestant_b) AS b
    FROM games g WHERE (contestant_a = ANY(${entries}) OR contestant_b = ANY(${entries}))
      AND origin IN ('studio', 'import') AND ${isVisible(sql`g.id`)} ORDER BY played_at, g.id`);
  const pairs = new Map<string, Meeting[]>();
  for (const meeting of meetings.filter(({ a, b }) => a && b)) {
    const pair = [meeting.a, meeting.b].sort().join();
    const games = pairs.get(pair) ?? [];
    pairs.set(pair, games);
    games.push(meeting);
  }
  return [...pairs.values()];
}

/** It matters only where the sheet named no match. */
async function markInterruptions(database: ArchiveDatabase, pairs: Meeting[][]): Promise<void> {
  const gaps = pairs.flatMap((meetings) =>
    meetings
      .slice(1)
      .flatMap((game, index) => (game.match_label === '' ? [{ game, since: meetings[index]?.played_at }] : [])),
  );
  for (const batch of batchesOf(gaps, GAMES_IN_BATCH)) {
    const given = batch.map(({ game: { id, a, b, played_at: until }, since }) => ({ id, a, b, since, until }));
    const found = await database.rows<{ id: string }>(sql`
      SELECT gap.id FROM json_to_recordset(${JSON.stringify(given)}::text::json)
        AS gap (id uuid, a uuid, b uuid, since timestamptz, until timestamptz)
      WHERE (
        SELECT true FROM appearances other WHERE contestant_id = ANY(${entriesOf(sql`ARRAY[gap.a, gap.b]`)})
          AND played_at > gap.since AND played_at < gap.until AND ${isVisible(sql`other.game_id`)} LIMIT 1
      )`);
    for (const { game } of batch) game.interrupted = found.some(({ id }) => id === game.id);
  }
}

const storing = (rows: MatchRow[]) => sql`
  WITH counted AS (SELECT * FROM json_populate_recordset(null::games, ${JSON.stringify(rows)}::text::json)),
  seats AS (
    UPDATE appearances a SET match_result = CASE WHEN c.match_winner = seat THEN 'won' WHEN c.match_winner <> seat THEN 'lost' END
    FROM counted c WHERE a.game_id = c.id AND a.game_id = ANY(${uuids(rows.map(({ id }) => id))})
  )
  UPDATE games g SET (match_id, match_game, match_wins_a, match_wins_b, match_winner) =
    (c.match_id, c.match_game, c.match_wins_a, c.match_wins_b, c.match_winner)
  FROM counted c WHERE g.id = c.id AND g.id = ANY(${uuids(rows.map(({ id }) => id))})`;
