import type { Leaderboard, Page, Player, RecordSearch, Seat, Standing } from '@dcdl/protocol';
import type { ArchiveDatabase } from '../archive-database.js';
import { allOf, isVisible, raw, sql, when, type Sql } from '../sql.js';
import { readSummaries } from './games.js';
import { badCursor } from './paging.js';

/** A leaderboard goes no further down. */
const LAST_PLACE = 500;

const COLUMNS = { scores: 'score', margins: 'margin', streaks: 'streak', wins: 'wins', winnings: 'euros' };

export async function readLeaderboard(
  database: ArchiveDatabase,
  board: Leaderboard,
  { season, limit, after = '0' }: RecordSearch,
): Promise<Page<Standing>> {
  if (!/^\d{1,3}$/.test(after)) throw badCursor();
  const from = Number(after);
  const to = Math.min(LAST_PLACE, from + limit);
  const read = board === 'scores' || board === 'margins' ? bestGames : bestCareers;
  const { values, detail } = await read(database, { column: raw(COLUMNS[board]), season, count: to + 1 });
  const items = (await detail(from, to)).map((line) => ({ rank: values.indexOf(line.value) + 1, ...line }));
  return { items, next: values.length > to && to < LAST_PLACE ? String(to) : null };
}

interface Top {
  column: Sql;
  season: string | undefined;
  count: number;
}

interface Ranking {
  values: number[];
  detail(from: number, to: number): Promise<Omit<Standing, 'rank'>[]>;
}

async function bestGames(database: ArchiveDatabase, { column, season, count }: Top): Promise<Ranking> {
  const counted = allOf([sql`${column} > 0`, when(season, (name) => sql`season = ${name}`), isVisible(sql`a.game_id`)]);
  const rows = await database.rows<{ value: number; id: string; seat: Seat }>(sql`
    SELECT ${column} AS value, game_id AS id, seat FROM appearances a WHERE ${counted}
    ORDER BY ${column} DESC, game_id DESC, seat DESC LIMIT ${count}`);
  return {
    values: rows.map(({ value }) => value),
    async detail(from, to) {
      const shown = rows.slice(from, to);
      const games = await readSummaries(
        database,
        shown.map(({ id }) => id),
      );
      return shown.flatMap(({ value, id, seat }) => {
        const game = games.get(id);
        return game ? [{ contestant: game.contestants[seat], value, game }] : [];
      });
    },
  };
}

async function bestCareers(database: ArchiveDatabase, { column, season, count }: Top): Promise<Ranking> {
  const rows = await database.rows<Player & { value: number }>(sql`
    SELECT contestant_id AS id, (SELECT name FROM contestants WHERE id = contestant_id), ${column} AS value FROM careers
    WHERE season = ${season ?? ''} AND ${column} > 0 ORDER BY ${column} DESC, contestant_id DESC LIMIT ${count}`);
  const lines = rows.map(({ value, ...contestant }) => ({ contestant, value, game: null }));
  return { values: lines.map(({ value }) => value), detail: (from, to) => Promise.resolve(lines.slice(from, to)) };
}
