import { mkdirSync } from 'node:fs';
import type { Storage } from '@dcdl/protocol';
import type { Log } from '../runtime/log.js';
import type { Database } from './database.js';

/** Only the driver in use is loaded. */
export async function openDatabase({ dataFolder, databaseUrl }: Storage, log: Log): Promise<Database> {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  if (databaseUrl) return (await import('./server-database.js')).ServerDatabase.open(databaseUrl, log);
  return (await import('./embedded-database.js')).EmbeddedDatabase.open(dataFolder, log);
}
