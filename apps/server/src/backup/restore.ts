import { createReadStream, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { BackupContents, Storage } from '@dcdl/protocol';
import type { Session } from '../database/database.js';
import { LOCK_CLASS, LOCKS } from '../database/locks.js';
import { appliedMigrations, applyMigrations, pendingMigrations, shippedMigrations } from '../database/migrations.js';
import { openDatabase } from '../database/open-database.js';
import { Log } from '../runtime/log.js';
import { BACKUP_VERSION, dataTables, Header, Line, ROW_PREFIX, STUDIO_FOLDERS } from './format.js';
import { whenDiskIsFull } from './no-room.js';

const BATCH_CHARACTERS = 1_000_000;
const MOST_LINE_CHARACTERS = 128 * 1024 * 1024;

const damaged = (file: string, cause?: unknown) =>
  new Error(`${file} is not a whole DCDL backup, so nothing was restored: copy it again, or use another`, { cause });

/** Loads a backup into a database that holds nothing yet, all or nothing, and brings it up to this release. */
export async function restore(storage: Storage, file: string): Promise<BackupContents> {
  if (!existsSync(file)) throw new Error(`there is no file ${file}`);
  const lines = linesOf(file);
  const { data: header } = Header.safeParse(parse(String((await lines.next()).value)));
  if (!header) throw damaged(file);
  if (header.version > BACKUP_VERSION)
    throw new Error('this backup comes from a newer release of DCDL Studio: upgrade to open it');
  const known = shippedMigrations();
  const later = pendingMigrations(header.migrations, known);
  const itsOwn = known.filter((migration) => !later.includes(migration));

  const load = async (session: Session) => {
    const [lock] = await session.query<{ free: boolean }>(
      `SELECT pg_try_advisory_xact_lock(${LOCK_CLASS}, ${LOCKS.active}) AS free`,
    );
    if (!lock?.free) throw new Error('a DCDL server is running on this database: stop it first');
    if ((await appliedMigrations(session)).length > itsOwn.length) throw notEmpty();
    await applyMigrations(session, itsOwn);
    const tables = await emptied(session, await dataTables(session, itsOwn));
    const { files, rows } = await loadRows(session, lines, tables, file);
    await applyMigrations(session, known);
    await session.script('ANALYZE');
    writeFiles(files, storage.dataFolder);
    return { rows, files: files.length };
  };
  return whenDiskIsFull('the disk is full, so nothing was restored: free some space, and restore again', async () => {
    const database = await openDatabase(storage, new Log('silent'), 'restore');
    return database.transaction(load).finally(() => database.close());
  });
}

const notEmpty = () => new Error('this database is already in use: restore into a new data folder or a new database');

/** A new database holds only its default studio. */
async function emptied(session: Session, tables: string[]): Promise<string[]> {
  for (const table of tables) {
    if ((await session.query(`SELECT FROM "${table}" LIMIT 1 OFFSET ${table === 'studios' ? 1 : 0}`)).length > 0)
      throw notEmpty();
  }
  await session.script('DELETE FROM studios');
  return tables;
}

async function loadRows(session: Session, lines: AsyncGenerator<string>, tables: string[], file: string) {
  const files: { path: string[]; bytes: Buffer }[] = [];
  let [table, batch, rows] = ['', '', 0];
  const flush = async () => {
    if (batch)
      await session.query(
        `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1::text::json)`,
        [`[${batch.slice(1)}]`],
      );
    batch = '';
  };
  for await (const text of lines) {
    if (table && text.startsWith(ROW_PREFIX)) {
      batch += `,${text.slice(ROW_PREFIX.length, -1)}`;
      rows += 1;
      if (batch.length > BATCH_CHARACTERS) await flush();
      continue;
    }
    await flush();
    const { data: line } = Line.safeParse(parse(text));
    if (line && 'table' in line && tables.includes(line.table)) table = line.table;
    else if (line && 'file' in line && STUDIO_FOLDERS.includes(line.file[0] ?? ''))
      files.push({ path: line.file, bytes: Buffer.from(line.base64, 'base64') });
    else if (line && 'end' in line && line.end.rows === rows && line.end.files === files.length) {
      // Gzip's checksum and length come after the last line, and are checked only by reading on.
      if ((await lines.next()).done) return { files, rows };
      break;
    } else break;
  }
  throw damaged(file);
}

function writeFiles(files: { path: string[]; bytes: Buffer }[], dataFolder: string): void {
  const placed = files.map(({ path, bytes }) => ({ path: join(dataFolder, ...path), bytes }));
  const clash = placed.find(({ path, bytes }) => existsSync(path) && !readFileSync(path).equals(bytes));
  if (clash)
    throw new Error(`${clash.path} differs from the backup’s: move it away, or restore into a new data folder`);
  for (const { path, bytes } of placed) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function* linesOf(file: string): AsyncGenerator<string> {
  // A failure of either stream comes out of the loop below.
  const text = pipeline(createReadStream(file), createGunzip(), () => undefined).setEncoding(
    'utf8',
  ) as AsyncIterable<string>;
  let unfinished = '';
  try {
    for await (const chunk of text) {
      const [first = '', ...rest] = chunk.split('\n');
      const lines = [unfinished + first, ...rest];
      unfinished = lines.pop() ?? '';
      if (unfinished.length > MOST_LINE_CHARACTERS) break;
      yield* lines;
    }
  } catch (error) {
    throw damaged(file, error);
  }
}
