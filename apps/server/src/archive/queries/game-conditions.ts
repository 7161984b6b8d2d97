import type { GameFilter } from '@dcdl/protocol';
import { allOf, entriesOf, holdsWords, isRemoved, isVisible, moment, sql, when, type Sql } from '../sql.js';

/** A filter as a condition on `games g`. */
export function gameConditions(filter: GameFilter): Sql {
  const { origin } = filter;
  return allOf([
    when(filter.season, (season) => sql`g.season = ${season}`),
    when(filter.format, (format) => sql`g.format = ${format}`),
    when(filter.from, (day) => sql`g.played_at >= ${moment(new Date(`${day}T00:00:00`))}`),
    when(filter.to, (day) => sql`g.played_at <= ${moment(new Date(`${day}T23:59:59.999`))}`),
    when(filter.minMargin, (margin) => sql`g.margin >= ${margin}`),
    when(filter.maxMargin, (margin) => sql`g.margin <= ${margin}`),
    when(filter.contestant, playedBy),
    when(filter.opponent, playedBy),
    when(filter.name, (name) => playedByName(name, origin)),
    origin === 'all'
      ? undefined
      : origin === 'shows'
        ? sql`g.origin IN ('studio', 'import')`
        : sql`g.origin = ${origin}`,
    when(filter.import, (id) => sql`g.id IN (SELECT game_id FROM imported_games WHERE import_id = ${id}::uuid)`),
    filter.removed === 'true' ? isRemoved(sql`g.id`) : isVisible(sql`g.id`),
  ]);
}

function playedBy(id: string): Sql {
  const entries = entriesOf(sql`ARRAY(SELECT coalesce(merged_into, id) FROM contestants WHERE id = ${id}::uuid)`);
  return sql`g.contestant_a = ANY(${entries}) OR g.contestant_b = ANY(${entries})`;
}

/** A person is found under any of their names. Rehearsals and home games have names of their own, and no entries. */
function playedByName(name: string, origin: GameFilter['origin']): Sql {
  const entries = sql`SELECT id FROM contestants WHERE coalesce(merged_into, id) IN (
    SELECT coalesce(merged_into, id) FROM contestants WHERE ${holdsWords(sql`name_key`, name)})`;
  const known = sql`g.contestant_a IN (${entries}) OR g.contestant_b IN (${entries})`;
  if (origin === 'shows' || origin === 'studio' || origin === 'import') return known;
  return sql`${known} OR (g.contestant_a IS NULL AND ${holdsWords(sql`g.names_key`, name)})`;
}
