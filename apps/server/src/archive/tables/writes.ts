import { join, raw, sql, uuids, type Sql } from '../sql.js';
import { gamesOf, PART_KEYS, partOf, PARTS, type GameRows, type Part } from './rows.js';

const asTable = (table: string, json: string) => sql`json_populate_recordset(null::${raw(table)}, ${json}::text::json)`;

export const insert = (table: string, rows: object[]): Sql =>
  insertJson(table, Object.keys(rows[0] ?? {}), JSON.stringify(rows));

export function insertJson(table: string, columns: string[], rows: string): Sql {
  const listed = columns.join(', ');
  const into = listed ? `${table} (${listed}) SELECT ${listed}` : `${table} SELECT *`;
  return sql`INSERT INTO ${raw(into)} FROM ${asTable(table, rows)}`;
}

/** A row that is already right is locked but not rewritten: the embedded database has no autovacuum. */
function upsert(table: string, key: string, rows: object[]): Sql {
  const columns = Object.keys(rows[0] ?? {});
  const updates = columns.map((column) => `${column} = excluded.${column}`).join(', ');
  return sql`${insert(table, rows)} ON CONFLICT (${raw(key)}) DO UPDATE SET ${raw(updates)}
    WHERE ${raw(table)} IS DISTINCT FROM excluded`;
}

function removeOthers(part: Part, gameIds: string[], kept: object[]): Sql {
  const key = raw(`game_id, ${PART_KEYS[part]}`);
  return sql`DELETE FROM ${raw(part)} WHERE game_id = ANY(${uuids(gameIds)})
    AND (${key}) NOT IN (SELECT ${key} FROM ${asTable(part, JSON.stringify(kept))})`;
}

/** Several changes as one statement. `first` runs first. */
export function together(first: Sql, others: Sql[]): Sql {
  if (others.length === 0) return first;
  return sql`WITH ${join(others.map((change, index) => sql`${raw(`change${index}`)} AS (${change})`))} ${first}`;
}

/** Writes only what one command changed. Like a rebuild, it locks the game's own row first. */
export function changeGame(before: GameRows | null, after: GameRows): Sql {
  const changes = PARTS.flatMap((part) => {
    const old = new Set(before?.[part].map((row) => JSON.stringify(row)));
    const rows: object[] = after[part];
    const changed = rows.filter((row) => !old.delete(JSON.stringify(row)));
    return [
      ...(changed.length > 0 ? [upsertPart(part, changed)] : []),
      ...(old.size > 0 ? [removeOthers(part, [after.game.id], rows)] : []),
    ];
  });
  return together(upsert('games', 'id', [after.game]), changes);
}

/** Makes the tables hold exactly these rows for these games, whatever they held. */
export function restoreGames(games: GameRows[]): [lockGames: Sql, parts: Sql[]] {
  const ids = games.map(({ game }) => game.id);
  const changes = PARTS.flatMap((part) => {
    const rows = partOf(games, part);
    return [removeOthers(part, ids, rows), ...(rows.length > 0 ? [upsertPart(part, rows)] : [])];
  });
  return [upsert('games', 'id', gamesOf(games)), changes];
}

export function removeGames(ids: Sql, others: Sql[] = []): Sql {
  const parts = PARTS.map((part) => sql`DELETE FROM ${raw(part)} WHERE game_id = ANY(${ids})`);
  return together(sql`DELETE FROM games WHERE id = ANY(${ids})`, [...parts, ...others]);
}

const upsertPart = (part: Part, rows: object[]) => upsert(part, `game_id, ${PART_KEYS[part]}`, rows);
