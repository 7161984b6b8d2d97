import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { interruption } from '../interruption.js';
import { print } from '../output.js';
import { loadServer, storageOptions } from '../server-program.js';

export default function backup(command: Command): void {
  command
    .description(
      'Save the database, with the studio’s themes, formats and dictionaries, in one file; safe during a show',
    )
    .argument('[file]', 'where to save it (default: a name made from the date)')
    .option('--data <folder>', 'the data folder (default: DCDL_DATA, or ./dcdl-data); DATABASE_URL is honoured')
    .option('--json', 'print the result as JSON')
    .action(async (name: string | undefined, options: { data?: string; json?: boolean }) => {
      const file = resolve(name ?? `backup-${new Date().toISOString().slice(0, 19).replace(/:/g, '')}.dcdl.gz`);
      if (existsSync(file)) throw new Error(`${file} already exists: choose another name`);
      if (!existsSync(dirname(file))) throw new Error(`there is no folder ${dirname(file)}`);
      const server = await loadServer();
      const interrupted = interruption();
      const { rows, files } = await server
        .backUp(storageOptions(options.data), file, interrupted)
        .catch((error: unknown) => {
          if (interrupted.aborted) process.exit(interrupted.reason as number);
          throw error;
        });
      print(options, { file, rows, files }, () => `Saved ${rows} rows and ${files} files in ${file}.`);
    });
}
