import type { GameFilter } from '@dcdl/protocol';
import { foldWord } from '@dcdl/solver';
import type { ArchiveDatabase } from '../archive-database.js';
import { allOf, entriesOf, isVisible, moment, sql, uuids, when, type Sql } from '../sql.js';
import { areFew } from './scan.js';

/** Past this many, a name is common enough to be met soon by walking the games in order. */
const FEW_NAMESAKES = 40;

export interface GameConditions {
  /** `FROM` and `WHERE`, for games `g` that an index gives cheaply and among which are all that match. */
  source: Sql;
  /** Every condition on `g`. */
  all: Sql;
  /** The days asked for, and those of the season, as a condition on a time. */
  during: (playedAt: Sql) => Sql;
  /** Whether they leave so few games that the rounds of each are best looked at in turn. */
  areNarrow: () => Promise<boolean>;
}

export async function gameConditions(database: ArchiveDatabase, filter: GameFilter): Promise<GameConditions> {
  const { origin, name } = filter;
  const shows = origin === 'shows' || origin === 'studio' || origin === 'import';
  const namesakes = name === undefined ? undefined : await entriesNamed(database, name);
  const few = namesakes && namesakes.length <= FEW_NAMESAKES ? namesakes : undefined;
  const named = when(name, (text) => {
    const known = few ? seated(uuids(few)) : seatedNamesake(text);
    if (shows) return known;
    return sql`${known} OR (g.contestant_a IS NULL AND strpos(g.names_key, ${foldWord(text)}) > 0)`;
  });
  const person = (id: string) => seated(entriesOf(survivorOf(id)));
  const days = (playedAt: Sql) =>
    allOf([
      when(filter.from, (day) => sql`${playedAt} >= ${moment(new Date(`${day}T00:00:00`))}`),
      when(filter.to, (day) => sql`${playedAt} <= ${moment(new Date(`${day}T23:59:59.999`))}`),
    ]);
  const people = [when(filter.contestant, person), when(filter.opponent, person), few && shows ? named : undefined];
  const [season, ...shelves] = [
    when(filter.season, (value) => sql`g.season = ${value}`),
    origin === 'shows' || origin === 'all' ? undefined : sql`g.origin = ${origin}`,
    when(filter.format, (format) => sql`g.format = ${format}`),
  ];
  const margin = when(
    filter.minMargin ?? filter.maxMargin,
    () => sql`g.margin BETWEEN ${filter.minMargin ?? 0} AND ${filter.maxMargin ?? 2 ** 30}`,
  );
  const rare =
    people.find(Boolean) ??
    (margin && (await areFew(database, sql`SELECT FROM games g WHERE ${margin} ORDER BY margin`)) ? margin : undefined);
  const played = days(sql`g.played_at`);
  const ofShows = origin === 'shows' ? sql`g.origin IN ('studio', 'import')` : undefined;
  return {
    // OFFSET 0 keeps the planner on the condition's own index.
    source: rare
      ? sql`FROM (SELECT * FROM games g WHERE ${rare} OFFSET 0) g WHERE ${played}`
      : sql`FROM games g WHERE ${allOf([season ?? shelves.find(Boolean), played])}`,
    all: allOf([season, ...shelves, margin, played, ofShows, ...people, named, isVisible(sql`g.id`)]),
    during: (playedAt) =>
      allOf([
        days(playedAt),
        when(filter.season, (value) => {
          const ofSeason = sql`FROM games WHERE season = ${value}`;
          return sql`${playedAt} BETWEEN (SELECT min(played_at) ${ofSeason}) AND (SELECT max(played_at) ${ofSeason})`;
        }),
      ]),
    async areNarrow() {
      const shelf = shelves.find(Boolean);
      if (rare || !shelf) return rare !== undefined;
      return areFew(database, sql`SELECT FROM games g WHERE ${shelf} ORDER BY played_at`);
    },
  };
}

/** As an array of one, or of none for an unknown entry. */
export const survivorOf = (id: string): Sql =>
  sql`ARRAY(SELECT coalesce(merged_into, id) FROM contestants WHERE id = ${id}::uuid)`;

const seated = (entries: Sql) => sql`g.contestant_a = ANY(${entries}) OR g.contestant_b = ANY(${entries})`;

const seatedNamesake = (name: string) => sql`(
  SELECT true FROM contestants c WHERE c.id IN (g.contestant_a, g.contestant_b) AND (
    strpos(c.name_key, ${foldWord(name)}) > 0 OR (c.merged_into IS NOT NULL AND
      (SELECT strpos(name_key, ${foldWord(name)}) > 0 FROM contestants WHERE id = c.merged_into))
  ) LIMIT 1) IS NOT NULL`;

async function entriesNamed(database: ArchiveDatabase, name: string): Promise<string[]> {
  const rows = await database.rows<{ id: string }>(sql`
    WITH named AS (
      SELECT ARRAY(
        SELECT coalesce(merged_into, id) FROM contestants WHERE strpos(name_key, ${foldWord(name)}) > 0
        LIMIT ${FEW_NAMESAKES + 1}
      ) AS people
    ) SELECT unnest(${entriesOf(sql`people`)}) AS id FROM named`);
  return rows.map(({ id }) => id);
}
