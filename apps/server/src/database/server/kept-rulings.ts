import type { KeptRuling } from '@dcdl/protocol';
import pg from 'pg';
import { withClient } from './connect.js';
import { readDatabaseUrl } from './database-url.js';
import { findSchema } from './schema.js';

const NO_SUCH_TABLE = '42P01';

/** The studio lists, for the commands that check words with no server. */
export async function keptRulings(databaseUrl: string): Promise<KeptRuling[]> {
  const { connection, schema } = readDatabaseUrl(databaseUrl);
  return withClient(connection, async (client) => {
    const table = `${pg.escapeIdentifier(await findSchema(client, schema))}.studio_words`;
    try {
      return (await client.query<KeptRuling>(`SELECT dictionary, word, accepted FROM ${table}`)).rows;
    } catch (error) {
      const { message, code } = error as pg.DatabaseError;
      if (code === NO_SUCH_TABLE) return [];
      throw new Error(`cannot read the studio's words from DATABASE_URL: ${message}`, { cause: error });
    }
  });
}
