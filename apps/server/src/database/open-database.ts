import { mkdirSync } from 'node:fs';
import type { Storage } from '@dcdl/protocol';
import type { Log } from '../runtime/log.js';
import type { Database } from './database.js';
import { EmbeddedDatabase } from './embedded/embedded-database.js';
import { ServerDatabase, type Purpose } from './server-database.js';

export async function openDatabase(storage: Storage, log: Log, purpose: Purpose = 'serve'): Promise<Database> {
  const { dataFolder, databaseUrl } = storage;
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  return databaseUrl ? ServerDatabase.open(databaseUrl, log, purpose) : EmbeddedDatabase.open(dataFolder, log);
}
