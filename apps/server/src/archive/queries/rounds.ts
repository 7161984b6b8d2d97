import { RoundOutcome, type FoundRound, type Page, type RoundSearch } from '@dcdl/protocol';
import type { ArchiveDatabase } from '../archive-database.js';
import { allOf, join, moment, sql, uuids, when, type Sql } from '../sql.js';
import { drawKey, wordKey } from '../tables/search-keys.js';
import { gameConditions, type GameConditions } from './game-conditions.js';
import { readSummaries } from './games.js';
import { readRounds } from './round-details.js';
import { areFew, scanPage, type Candidates, type Key } from './scan.js';

const NEWEST_FIRST = sql`ORDER BY played_at DESC, game_id DESC, number DESC`;
const place = ({ value, id, part }: Key) => sql`(${moment(value)}, ${id}::uuid, ${part}::int)`;

export async function searchRounds(database: ArchiveDatabase, search: RoundSearch): Promise<Page<FoundRound>> {
  const games = await gameConditions(database, search);
  if (search.abandoned === 'false') games.all = sql`g.status <> 'abandoned' AND ${games.all}`;
  const { items, next } = await scanPage(database, await candidatesFor(database, search, games), search);
  if (items.length === 0) return { items: [], next };
  const ids = items.map(({ id }) => id);
  const numbers = items.map(({ part }) => part);
  const rounds = await readRounds(
    database,
    sql`SELECT r.* FROM unnest(${uuids(ids)}, ${numbers}::int[]) wanted(id, part),
      LATERAL (SELECT * FROM rounds WHERE game_id = id AND number = part LIMIT 1) r`,
  );
  const summaries = await readSummaries(database, ids);
  const found = rounds.flatMap(({ gameId, round }) => {
    const game = summaries.get(gameId);
    return game ? [{ ...round, game }] : [];
  });
  return { items: found, next };
}

/** Picks the index that leaves the fewest rounds to look at. */
async function candidatesFor(
  database: ArchiveDatabase,
  search: RoundSearch,
  games: GameConditions,
): Promise<Candidates<Key>> {
  const outcomes = RoundOutcome.options.filter((outcome) =>
    search.outcome === 'unsolved' ? outcome !== 'solved' : outcome === (search.outcome ?? outcome),
  );
  const draw = when(search.draw, (text) => sql`r.draw_key = ${drawKey(text)}`);
  const target = when(search.target, (value) => sql`r.target = ${value}`);
  const length = when(search.length, (value) => sql`r.word_length = ${value}`);
  const kind = when(search.kind, (value) => sql`r.kind = ${value}`);
  const wanted = allOf([draw, target, length, kind, sql`r.outcome IN (${join(outcomes)})`]);
  const through = (sources: Sql[]) => throughRounds(sources, wanted, games);

  if (search.word !== undefined) {
    const key = wordKey(search.word);
    return through([
      sql`(SELECT r.* FROM (SELECT DISTINCT game_id, number FROM answers WHERE word_key = ${key} OR other_key = ${key}) a,
        LATERAL (SELECT * FROM rounds WHERE game_id = a.game_id AND number = a.number LIMIT 1) r)`,
    ]);
  }
  // OFFSET 0 keeps the planner on the condition's own index.
  const rare = draw ?? target;
  if (rare) return through([sql`(SELECT * FROM rounds r WHERE ${rare} OFFSET 0)`]);
  const shelves = length ? [length] : kind && outcomes.map((outcome) => sql`${kind} AND r.outcome = ${outcome}`);
  const sources = shelves?.map((shelf) => sql`(SELECT * FROM rounds r WHERE ${shelf})`);
  if (!sources) return throughGames(wanted, games);
  if (!(await games.areNarrow())) return through(sources);
  const limit = database.limit(1000);
  const all = join(
    sources.map((source) => sql`(SELECT FROM ${source} r ${NEWEST_FIRST} LIMIT ${limit})`),
    ' UNION ALL ',
  );
  return (await areFew(database, sql`SELECT FROM (${all}) r`)) ? through(sources) : throughGames(wanted, games);
}

/** Merges some sets of rounds in order, and looks up the game of each. */
function throughRounds(sources: Sql[], wanted: Sql, games: GameConditions): Candidates<Key> {
  return (after, size) => {
    const range = allOf([
      games.during(sql`played_at`),
      when(after, (key) => sql`(played_at, game_id, number) < ${place(key)}`),
    ]);
    const ordered = sources.map(
      (source) => sql`(SELECT * FROM ${source} r WHERE ${range} ${NEWEST_FIRST} LIMIT ${size})`,
    );
    return sql`
      SELECT r.played_at AS value, r.game_id AS id, r.number AS part,
        ${wanted} AND (SELECT ${games.all} FROM games g WHERE g.id = r.game_id) AS kept
      FROM (SELECT * FROM (${join(ordered, ' UNION ALL ')}) r ${NEWEST_FIRST} LIMIT ${size}) r`;
  };
}

/** Walks the games in order, and the rounds of those that match. Any other stands for one candidate, as round 0. */
function throughGames(wanted: Sql, games: GameConditions): Candidates<Key> {
  return (after, size) => sql`
    SELECT g.played_at AS value, g.id, coalesce(r.number, 0) AS part, coalesce(r.kept, false) AS kept
    FROM (
      SELECT * ${games.source}
      AND ${allOf([when(after, (key) => sql`(played_at, id) <= (${moment(key.value)}, ${key.id}::uuid)`)])}
      ORDER BY played_at DESC, id DESC LIMIT ${size} + 1
    ) g LEFT JOIN LATERAL (
      SELECT number, ${wanted} AS kept FROM rounds r WHERE r.game_id = g.id AND ${games.all} ORDER BY number DESC
    ) r ON true
    WHERE ${allOf([when(after, (key) => sql`(g.played_at, g.id, coalesce(r.number, 0)) < ${place(key)}`)])}
    LIMIT ${size}`;
}
