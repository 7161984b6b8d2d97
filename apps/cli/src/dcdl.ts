#!/usr/bin/env node
import { packageVersion } from '@dcdl/files';
import { Command, CommanderError } from 'commander';
import { fail } from './output.js';

/** Each file of `commands/` defines the command that it is named after. Only the one asked for is loaded. */
const commands = import.meta.glob<(command: Command) => void>(['./commands/*.ts', '!**/*.test.ts'], {
  import: 'default',
});

const program = new Command('dcdl')
  .description('Studio control and broadcast graphics for Des chiffres et des lettres')
  .version(packageVersion())
  .exitOverride()
  .configureOutput({ outputError: (text) => fail(text.replace(/^error: /, '')) });

const all = Object.entries(commands).map(([path, load]) => ({ name: path.slice('./commands/'.length, -3), load }));
const asked = all.filter(({ name }) => name === process.argv[2]);

// `dcdl … | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error.message);
  process.exit();
});

async function run(): Promise<void> {
  for (const { name, load } of asked.length > 0 ? asked : all) (await load())(program.command(name));
  await program.parseAsync();
}

run().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else fail(error instanceof Error ? error.message : String(error));
});
