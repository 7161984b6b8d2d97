import { once } from 'node:events';
import type { Command } from 'commander';
import { wholeNumber } from '../arguments.js';
import { interruption } from '../interruption.js';
import { loadServer, storageOptions } from '../server-program.js';

interface Options {
  port: number;
  host: string;
  trustProxy?: boolean;
}

export default function players(command: Command): void {
  command
    .description('Serve players’ phones and nothing else, beside a studio on the same PostgreSQL')
    .option('--port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65535), 3101)
    .option('--host <address>', 'where to listen', '127.0.0.1')
    .option('--trust-proxy', 'take each phone’s address from the proxy’s X-Forwarded-For')
    .addHelpText('after', '\nDATABASE_URL names the PostgreSQL server that the studio uses.')
    .action(async (options: Options) => {
      const { databaseUrl } = storageOptions(undefined);
      if (!databaseUrl)
        throw new Error('set DATABASE_URL: with the embedded database, dcdl serve serves the players itself');
      const server = await (await loadServer()).startPlayerServer({ ...options, databaseUrl });
      console.log(`Players can join at ${server.origins[0]}/join`);
      await once(interruption(), 'abort');
      await server.close();
      process.exit(0);
    });
}
