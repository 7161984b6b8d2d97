import type { FoundRound, Page, RoundSearch } from '@dcdl/protocol';
import type { ArchiveDatabase } from '../archive-database.js';
import { allOf, moment, sql, uuids, when, type Sql } from '../sql.js';
import { drawKey, wordKey } from '../tables/search-keys.js';
import { gameConditions } from './game-conditions.js';
import { readSummaries } from './games.js';
import { pageFrom, readCursor, type Cursor } from './paging.js';
import { readRounds } from './round-details.js';

export async function searchRounds(database: ArchiveDatabase, search: RoundSearch): Promise<Page<FoundRound>> {
  const [time, game] = startsFromRounds(search) ? [sql`r.played_at`, sql`r.game_id`] : [sql`g.played_at`, sql`g.id`];
  const older = when(readCursor(search.after), ({ playedAt, id, round }) => {
    const last = sql`${moment(playedAt)}, ${id}::uuid`;
    // The first half follows from the second, and is what the games' index can use.
    return sql`(${time}, ${game}) <= (${last}) AND (${time}, ${game}, r.number) < (${last}, ${round}::int)`;
  });
  const rows = await database.rows<Cursor>(sql`
    SELECT g.played_at AS "playedAt", g.id, r.number AS round FROM rounds r JOIN games g ON g.id = r.game_id
    WHERE ${allOf([roundConditions(search), gameConditions(search), older])}
    ORDER BY ${time} DESC, ${game} DESC, r.number DESC LIMIT ${search.limit + 1}`);
  const { items, next } = pageFrom(rows, search.limit);
  if (items.length === 0) return { items: [], next };
  const ids = items.map(({ id }) => id);
  const numbers = items.map(({ round }) => round);
  const rounds = await readRounds(
    database,
    sql`SELECT r.* FROM unnest(${uuids(ids)}, ${numbers}::int[]) WITH ORDINALITY wanted(game_id, number, place)
      JOIN rounds r USING (game_id, number) ORDER BY place`,
  );
  const summaries = await readSummaries(database, ids);
  const found = rounds.flatMap(({ gameId, round }) => {
    const game = summaries.get(gameId);
    return game ? [{ ...round, game }] : [];
  });
  return { items: found, next };
}

/**
 * A round has its game's time, but the planner cannot know it. For a word, or a kind and an outcome that seldom meet,
 * it would go through every game in the hope of filling a page early, where an index answers at once.
 */
function startsFromRounds({ kind, outcome, length, word, ...search }: RoundSearch): boolean {
  if (word !== undefined) return true;
  const indexed = length !== undefined || (kind !== undefined && outcome !== undefined && outcome !== 'unsolved');
  const { origin, name, contestant, opponent, season, format, from, to, minMargin, maxMargin } = search;
  const onGames = [name, contestant, opponent, season, format, from, to, minMargin, maxMargin];
  return indexed && origin === 'shows' && onGames.every((condition) => condition === undefined);
}

function roundConditions(search: RoundSearch): Sql {
  return allOf([
    when(search.kind, (kind) => sql`r.kind = ${kind}`),
    when(search.outcome, (outcome) =>
      outcome === 'unsolved' ? sql`r.outcome IN ('short', 'failed')` : sql`r.outcome = ${outcome}`,
    ),
    when(search.draw, (draw) => sql`r.draw_key = ${drawKey(draw)}`),
    when(search.target, (target) => sql`r.target = ${target}`),
    when(search.length, (length) => sql`r.word_length = ${length}`),
    when(
      search.word,
      (word) => sql`(r.game_id, r.number) IN (
        SELECT game_id, number FROM answers WHERE word_key = ${wordKey(word)} OR other_key = ${wordKey(word)})`,
    ),
    search.abandoned === 'false' ? sql`g.status <> 'abandoned'` : undefined,
  ]);
}
