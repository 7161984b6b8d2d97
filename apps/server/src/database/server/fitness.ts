// What would fail in the middle of a game is refused at start, with its remedy.
import pg from 'pg';
import { withClient } from './connect.js';

const OLDEST_VERSION = 13;
/** `SQL_ASCII` stores the bytes that it is given. */
const ENCODINGS = ['UTF8', 'SQL_ASCII'];

export async function requireFitServer(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ version: number; encoding: string; readOnly: boolean }>(
    `SELECT current_setting('server_version_num')::int / 10000 AS version, current_setting('server_encoding') AS encoding,
      current_setting('transaction_read_only')::bool AS "readOnly"`,
  );
  for (const { version, encoding, readOnly } of rows) {
    if (version < OLDEST_VERSION)
      throw new Error(`DATABASE_URL leads to PostgreSQL ${version}: use version ${OLDEST_VERSION} or later`);
    if (!ENCODINGS.includes(encoding))
      throw new Error(
        `the database of DATABASE_URL is in ${encoding}, which cannot hold every name and word: make another with ` +
          `CREATE DATABASE dcdl ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0; dcdl backup and dcdl restore move any data to it`,
      );
    if (readOnly)
      throw new Error(
        'the database of DATABASE_URL is read-only: name the primary server, or turn off default_transaction_read_only',
      );
  }
}

/**
 * Locks, notifications and settings belong to a session. A pooler that shares sessions gives two clients the same one if
 * it takes the last that was freed, and gives one client several if it takes them in turn.
 */
export async function requireOwnSession(client: pg.Client, connection: pg.ClientConfig): Promise<void> {
  const sessionOf = async (asker: pg.Client) =>
    (await asker.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]?.pid;
  await withClient(connection, async (other) => {
    const [own, others] = [new Set(), new Set()];
    for (const asker of [client, client, other, other, client, other])
      (asker === client ? own : others).add(await sessionOf(asker));
    if (own.size > 1 || others.size > 1 || own.has([...others][0]))
      throw new Error(
        'DATABASE_URL leads to a pooler that shares sessions between clients, such as PgBouncer in transaction mode: ' +
          'connect to PostgreSQL directly, or set pool_mode = session for this database',
      );
  });
}
