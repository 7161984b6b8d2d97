import { mkdirSync } from 'node:fs';
import type { Storage } from '@dcdl/protocol';
import type { Log } from '../runtime/log.js';
import type { Database } from './database.js';
import { EmbeddedDatabase } from './embedded/embedded-database.js';
import { ServerDatabase } from './server-database.js';

export async function openDatabase({ dataFolder, databaseUrl }: Storage, log: Log): Promise<Database> {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  return databaseUrl ? ServerDatabase.open(databaseUrl, log) : EmbeddedDatabase.open(dataFolder, log);
}
