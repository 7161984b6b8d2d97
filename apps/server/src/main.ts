// What the `dcdl` command loads from the built server: see `ServerProgram`.
import type { ServerOptions } from '@dcdl/protocol';
import type { Application } from './application.js';
import { backUpBeforeMigration } from './backup/back-up.js';
import { migrate } from './database/migrations.js';
import { openDatabase } from './database/open-database.js';
import { Log } from './runtime/log.js';
import { Settings } from './runtime/settings.js';

export { backUp } from './backup/back-up.js';
export { restore } from './backup/restore.js';

export async function startServer(options: ServerOptions): Promise<Application> {
  const log = new Log(options.logLevel);
  // The embedded database starts on its thread while this one loads the framework.
  const [database, { serve }] = await Promise.all([openDatabase(options, log), import('./application.js')]);
  try {
    await migrate(database, () => backUpBeforeMigration(database, options.dataFolder, log));
    return await serve(new Settings(options), database, log);
  } catch (error) {
    await database.close();
    throw error;
  }
}
