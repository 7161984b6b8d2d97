import type { Statistics } from '@dcdl/protocol';
import type { ArchiveDatabase } from '../archive-database.js';
import { allOf, entriesOf, isVisible, sql, uuids, when, type Sql } from '../sql.js';
import { RESULTS } from '../tables/careers.js';

/** A person's games that count: in all seasons or one, against anyone or one opponent. */
export function appearancesOf(person: string, { season, opponent }: { season?: string; opponent?: string }): Sql {
  const only = allOf([
    when(season, (name) => sql`season = ${name}`),
    when(opponent, (id) => sql`opponent_id = ANY(${entriesOf(uuids([id]))})`),
    isVisible(sql`a.game_id`),
  ]);
  return sql`appearances a WHERE contestant_id = ANY(${entriesOf(uuids([person]))}) AND ${only}`;
}

export async function readStatistics(database: ArchiveDatabase, appearances: Sql): Promise<Statistics> {
  const row = await database.row<{ figures: Omit<Statistics, 'streak' | 'longestStreak'>; results: string | null }>(sql`
    SELECT ${RESULTS} AS results, json_build_object(
      'games', count(*),
      'wins', count(*) FILTER (WHERE result = 'won'),
      'draws', count(*) FILTER (WHERE result = 'drawn'),
      'matches', count(match_result),
      'matchWins', count(*) FILTER (WHERE match_result = 'won'),
      'euros', coalesce(sum(euros), 0),
      'bestScore', max(score),
      'meanScore', avg(score)::float8,
      'exactRate', sum(exact_counts)::float8 / nullif(sum(numbers_rounds), 0),
      'meanWordLength', sum(word_letters)::float8 / nullif(sum(letters_rounds), 0),
      'meanBestLength', sum(best_letters)::float8 / nullif(sum(letters_rounds), 0),
      'pointsShare', sum(score)::float8 / nullif(sum(possible_points), 0),
      'duels', json_build_object('played', coalesce(sum(duels), 0),
        'right', coalesce(sum(duels_right), 0), 'wrong', coalesce(sum(duels_wrong), 0)),
      'sprints', json_build_object('played', coalesce(sum(sprints), 0),
        'right', coalesce(sum(sprints_right), 0), 'wrong', coalesce(sum(sprints_wrong), 0))
    ) AS figures FROM ${appearances}`);
  if (!row) throw new Error('An aggregate returned no row');
  const runs = (row.results ?? '').split('-').map((run) => run.length);
  return { ...row.figures, streak: runs.at(-1) ?? 0, longestStreak: Math.max(...runs) };
}
