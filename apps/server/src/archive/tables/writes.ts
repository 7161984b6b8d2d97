import type { LogEntry } from '@dcdl/protocol';
import { join, raw, sql, uuids, type Sql } from '../sql.js';
import { PART_KEYS, PARTS, type GameRows, type Part } from './rows.js';

const asTable = (table: string, rows: object[]) =>
  sql`json_populate_recordset(null::${raw(table)}, ${JSON.stringify(rows)}::text::json)`;

export function insert(table: string, rows: object[]): Sql {
  const columns = Object.keys(rows[0] ?? {}).join(', ');
  const into = columns ? `${table} (${columns}) SELECT ${columns}` : `${table} SELECT *`;
  return sql`INSERT INTO ${raw(into)} FROM ${asTable(table, rows)}`;
}

export const eventRow = (gameId: string, { revision, commandId, at, actor, events }: LogEntry) => ({
  game_id: gameId,
  revision,
  command_id: commandId,
  at: new Date(at),
  actor_role: actor.role,
  actor_name: actor.name,
  events,
});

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
    AND (${key}) NOT IN (SELECT ${key} FROM ${asTable(part, kept)})`;
}

/** Several changes as one statement. `first` runs first. */
function together(first: Sql, others: Sql[]): Sql {
  if (others.length === 0) return first;
  return sql`WITH ${join(others.map((change, index) => sql`${raw(`change${index}`)} AS (${change})`))} ${first}`;
}

export const partOf = (games: GameRows[], part: Part) => games.flatMap((rows): object[] => rows[part]);
export const gamesOf = (games: GameRows[]) => games.map(({ game }) => game);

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
