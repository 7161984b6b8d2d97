import { entriesOf, isVisible, sql, uuids, type Sql } from '../sql.js';

/** Games in order, a `w` for each win and a dash otherwise. */
export const RESULTS = sql`string_agg(CASE result WHEN 'won' THEN 'w' ELSE '-' END, '' ORDER BY played_at, game_id)`;

/** Careers are counted by one transaction at a time, so that none overwrites a newer count. */
export const LOCK_CAREERS = sql`SELECT pg_advisory_xact_lock(hashtext('dcdl.careers.' || current_schema()))`;

export const peopleBehind = (entries: readonly string[]) =>
  sql`ARRAY(SELECT coalesce(merged_into, id) FROM contestants WHERE id = ANY(${uuids(entries)}))`;

/** Counts again the careers of the people behind these entries. It goes after `LOCK_CAREERS`. */
export function recountCareers(entries: readonly string[]): Sql {
  const people = peopleBehind(entries);
  return sql`
    WITH played AS MATERIALIZED (
      SELECT coalesce(c.merged_into, c.id) AS person, a.* FROM contestants c, LATERAL (
        SELECT season, played_at, game_id, result, euros FROM appearances WHERE contestant_id = c.id OFFSET 0
      ) a WHERE c.id = ANY(${entriesOf(people)}) AND ${isVisible(sql`a.game_id`)}
    ), counted AS (
      SELECT person, coalesce(season, '') AS season, count(*) AS games, count(*) FILTER (WHERE result = 'won') AS wins,
        ${RESULTS} AS results, sum(euros) AS euros
      FROM played GROUP BY GROUPING SETS ((person, season), (person)) HAVING season IS DISTINCT FROM ''
    ), gone AS (
      DELETE FROM careers WHERE contestant_id = ANY(${uuids(entries)} || ${people})
        AND (contestant_id, season) NOT IN (SELECT person, season FROM counted)
    )
    INSERT INTO careers (contestant_id, season, games, wins, streak, euros)
    SELECT person, season, games, wins, (SELECT max(length(run)) FROM unnest(string_to_array(results, '-')) run), euros
    FROM counted
    ON CONFLICT (contestant_id, season) DO UPDATE
    SET games = excluded.games, wins = excluded.wins, streak = excluded.streak, euros = excluded.euros
    WHERE careers IS DISTINCT FROM excluded`;
}
