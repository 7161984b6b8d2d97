import { rmSync } from 'node:fs';
import { studioWordsFile } from '@dcdl/files';
import type { Command } from 'commander';
import { print } from '../output.js';
import { loadServer, storageOptions } from '../server-program.js';

export default function restore(command: Command): void {
  command
    .description('Load a backup into a new data folder, or into the empty PostgreSQL database of DATABASE_URL')
    .argument('<file>', 'a file made by dcdl backup')
    .option('--data <folder>', 'the data folder (default: DCDL_DATA, or ./dcdl-data)')
    .option('--json', 'print the result as JSON')
    .action(async (file: string, options: { data?: string; json?: boolean }) => {
      const storage = storageOptions(options.data);
      const contents = await (await loadServer()).restore(storage, file);
      rmSync(studioWordsFile(storage.dataFolder), { force: true });
      print(options, contents, () => `Restored ${contents.rows} rows and ${contents.files} files.`);
    });
}
