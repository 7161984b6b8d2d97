import { SEATS, type ArchivedAmendment, type PerSeat } from '@dcdl/protocol';
import type { Named } from '@dcdl/sheets';
import { batchesOf } from '../../runtime/batches.js';
import type { ArchiveDatabase } from '../archive-database.js';
import { isRemoved, isVisible, raw, sql, uuids } from '../sql.js';
import type { GameRow } from '../tables/rows.js';
import type { PackedGame } from './imports.tasks.js';
import type { Roster } from './roster.js';

const GAMES_IN_BATCH = 50;

/** An archived game that a sheet's game may be a version of. */
export type Version = GameRow &
  PerSeat<(Named & { id: string; person: string }) | null> & {
    sheet_id: string;
    /** The same for every version of one game. */
    first_id: string;
    label: string;
    /** `alone`: someone removed this very game. */
    removed: 'alone' | 'otherwise' | null;
    draws: string[];
    amended: Pick<ArchivedAmendment, 'field' | 'was'>[];
  };

/** The games that have a sheet's id, or one of its people and one of its draws, and their other versions. */
export async function readVersions(database: ArchiveDatabase, games: PackedGame[], roster: Roster): Promise<Version[]> {
  const ids = new Set<string>();
  for (const batch of batchesOf(games, GAMES_IN_BATCH)) {
    const sheetIds = uuids(batch.map(({ summary }) => summary.id));
    const names = batch.flatMap(({ people }) => SEATS.flatMap((seat) => people[seat]?.name ?? []));
    const entries = uuids([...new Set(names.flatMap((name) => roster.stored(name)))]);
    const nameless = batch.some(({ people }) => !people.a && !people.b);
    // A mended sheet may have changed one of the two.
    const draws = [...new Set(batch.flatMap(({ draws: own }) => own.slice(0, 2)))];
    const found = await database.rows<{ id: string }>(sql`
      WITH found AS (
        SELECT id FROM games WHERE id = ANY(${sheetIds})
        UNION SELECT game_id FROM imported_games WHERE sheet_id = ANY(${sheetIds})
        UNION SELECT g.id FROM games g JOIN rounds r ON r.game_id = g.id
        WHERE draw_key = ANY(${draws}::text[]) AND origin IN ('studio', 'import') AND (
          contestant_a = ANY(${entries}) OR contestant_b = ANY(${entries})
          OR (${nameless} AND contestant_a IS NULL AND contestant_b IS NULL))
      )
      SELECT id FROM found UNION SELECT other_id FROM other_versions WHERE game_id = ANY(ARRAY(SELECT id FROM found))`);
    for (const { id } of found) ids.add(id);
  }
  const versions: Version[] = [];
  for (const batch of batchesOf([...ids], GAMES_IN_BATCH))
    versions.push(...(await database.rows<Version>(described(batch))));
  return versions;
}

const entry = (seat: string) => sql`(
  SELECT json_build_object('id', id, 'person', coalesce(merged_into, id), 'name', name, 'town', town)
  FROM contestants WHERE id = ${raw(`g.contestant_${seat}`)})`;

const described = (ids: string[]) => sql`
  SELECT g.*, ${entry('a')} AS a, ${entry('b')} AS b, coalesce(i.sheet_id, g.id) AS sheet_id,
    coalesce(i.first_id, g.id) AS first_id, coalesce(i.label, '') AS label,
    (SELECT CASE WHEN import_id IS NULL AND replaced_by IS NULL THEN 'alone' ELSE 'otherwise' END
      FROM removed_games WHERE game_id = g.id) AS removed,
    ARRAY(SELECT draw_key FROM rounds WHERE game_id = g.id AND draw_key IS NOT NULL) AS draws,
    (SELECT coalesce(json_agg(json_build_object('field', field, 'was', was)), '[]') FROM amendments WHERE game_id = g.id) AS amended
  FROM games g LEFT JOIN LATERAL (SELECT * FROM imported_games WHERE game_id = g.id LIMIT 1) i ON true
  WHERE g.id = ANY(${uuids(ids)}) AND (${isVisible(sql`g.id`)} OR ${isRemoved(sql`g.id`)})
  ORDER BY g.played_at, g.id`;
