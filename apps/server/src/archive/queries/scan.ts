import type { Page } from '@dcdl/protocol';
import { Refused } from '../../http/refused.js';
import type { ArchiveDatabase } from '../archive-database.js';
import { Pace } from '../pace.js';
import { isUuid, sql, type Sql } from '../sql.js';

/** A row's place in the order of a scan. */
export interface Key<Value = Date, Part = number> {
  value: Value;
  id: string;
  part: Part;
}

/** Selects `value`, `id`, `part` and `kept` for the next `size` entries of an index, in order. */
export type Candidates<K> = (after: K | null, size: Sql) => Sql;

const FEW = 400;
const FIRST_WINDOW = 150;
const WINDOW_GROWTH = 4;
const LARGEST_WINDOW = { embedded: 800, server: 2400 };
/** Pages that are not yet in memory take several times longer, so the window narrows to last about this long. */
const WINDOW_MS = { embedded: 6, server: Infinity };

/** Walks an index a window at a time until enough rows are kept, so that no query is long however rare they are. */
export async function scan<K>(
  database: ArchiveDatabase,
  candidates: Candidates<K>,
  after: K | null,
  wanted: number,
): Promise<K[]> {
  const kind = database.embedded ? 'embedded' : 'server';
  const found: K[] = [];
  const pace = new Pace(FIRST_WINDOW, LARGEST_WINDOW[kind], WINDOW_GROWTH);
  for (;;) {
    const { size } = pace;
    const { rows, tookMs } = await database.timedRows<K & { kept: boolean; last: boolean }>(sql`
      SELECT * FROM (SELECT *, row_number() OVER () = ${size} AS last FROM (${candidates(after, database.limit(size))}) c) w
      WHERE kept OR last LIMIT ${wanted - found.length}`);
    found.push(...rows.filter(({ kept }) => kept));
    const end = rows.at(-1);
    if (!end?.last || found.length >= wanted) return found;
    after = end;
    pace.learn(size, tookMs, WINDOW_MS[kind]);
  }
}

/** Whether a query on an index finds so few rows that they are best fetched and sorted. */
export async function areFew(database: ArchiveDatabase, rows: Sql): Promise<boolean> {
  const limit = database.limit(FEW);
  return (
    (await database.row(sql`SELECT count(*) FROM (${rows} LIMIT ${limit}) found HAVING count(*) < ${FEW}`)) !==
    undefined
  );
}

/** One page of a scan from the newest to the oldest. */
export async function scanPage(
  database: ArchiveDatabase,
  candidates: Candidates<Key>,
  { after, limit }: { after?: string; limit: number },
): Promise<Page<Key>> {
  const keys = await scan(database, candidates, after ? readCursor(after) : null, limit + 1);
  const last = keys.length > limit ? keys[limit - 1] : undefined;
  return { items: keys.slice(0, limit), next: last ? `${last.value.getTime()}_${last.id}_${last.part}` : null };
}

function readCursor(cursor: string): Key {
  const [, at, id, part] = /^(-?\d{1,13})_(.{36})_(\d{1,7})$/.exec(cursor) ?? [];
  if (!id || !isUuid(id)) throw badCursor();
  return { value: new Date(Number(at)), id, part: Number(part) };
}

export const badCursor = () =>
  new Refused(400, 'bad-cursor', {
    fr: '« after » doit reprendre le « next » de la page précédente',
    en: '"after" must be the "next" of the page before',
  });
