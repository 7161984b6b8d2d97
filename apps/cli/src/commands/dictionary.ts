import { importDictionary, listDictionaries } from '@dcdl/lexicon';
import type { Command } from 'commander';
import { withDataOption } from '../dictionary-options.js';
import { print } from '../output.js';

interface Options {
  name?: string;
  replace?: boolean;
  data?: string;
  json?: boolean;
}

const SHOWN = 5;

export default (command: Command) => {
  command.description("List the dictionaries, or import a studio's own");

  withDataOption(command.command('list'))
    .description('List the shipped and imported dictionaries')
    .option('--json', 'print JSON')
    .action((options: Options) => {
      const all = listDictionaries(options.data);
      const width = Math.max(...all.map(({ name }) => name.length));
      print(options, all, () =>
        all
          .map(({ name, words, version }) => `${name.padEnd(width)} ${String(words).padStart(8)} words  ${version}`)
          .join('\n'),
      );
    });

  withDataOption(command.command('import'))
    .description('Compile a word list into a dictionary')
    .argument('<file>', 'a text file with one word a line, in any usual encoding')
    .option('--name <name>', "the dictionary's name (default: the file's)")
    .option('--replace', 'replace a different dictionary of that name')
    .option('--json', 'print JSON')
    .action(async (file: string, options: Options) => {
      const { skipped, ...summary } = await importDictionary(file, options);
      const examples = skipped.slice(0, SHOWN);
      print(options, { ...summary, skipped: skipped.length, skippedExamples: examples }, () =>
        [
          `Imported ${summary.words} words as "${summary.name}", version ${summary.version}.`,
          ...(skipped.length > 0 ? [`Skipped ${skipped.length} that tiles cannot spell:`] : []),
          ...examples.map(({ line, text }) => `  line ${line}: ${JSON.stringify(text)}`),
        ].join('\n'),
      );
    });

  command.allowExcessArguments().action(() => {
    throw new Error('say what to do: "dcdl dictionary list" or "dcdl dictionary import FILE"');
  });
};
