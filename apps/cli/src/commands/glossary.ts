import { parse } from 'node:path';
import { JUDGES, listGlossaries, readStarDict, removeGlossary, shelveGlossary } from '@dcdl/lexicon';
import { Slug } from '@dcdl/protocol';
import { readGlossarySheet } from '@dcdl/sheets';
import type { Command } from 'commander';
import { withDataOption } from '../dictionary-options.js';
import { print, some } from '../output.js';
import { ENCODING_OPTION, readSheet } from '../sheet-file.js';

interface Options {
  data?: string;
  name?: string;
  encoding?: string;
  json?: boolean;
}

function nameOf(file: string, given: string | undefined): string {
  const words = parse(file)
    .name.normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const name = given ?? words?.join('-').slice(0, 40) ?? 'glossary';
  if (name === JUDGES) throw new Error(`"${JUDGES}" holds the lines that the judges type; give another with --name`);
  if (!Slug.safeParse(name).success)
    throw new Error(`"${name}" cannot name a glossary: it takes up to 40 small letters, digits and hyphens`);
  return name;
}

export default function glossary(command: Command): void {
  command.description('Import, list or remove the definitions that the judge and the host see');
  const add = (usage: string, purpose: string) =>
    withDataOption(command.command(usage).description(purpose)).option('--json', 'print JSON');

  add('import <file>', 'Read a StarDict .ifo file, or a sheet with the columns word and definition')
    .option('--name <name>', "the glossary's name; one of that name is replaced (default: the file's)")
    .option(...ENCODING_OPTION)
    .action(async (file: string, options: Options) => {
      const name = nameOf(file, options.name);
      const articles = /\.ifo$/i.test(file)
        ? readStarDict(file)
        : await readGlossarySheet(await readSheet(file), options.encoding);
      const words = await shelveGlossary(name, articles, options.data);
      const skipped = articles.length - words;
      const note = skipped > 0 ? ` Left out ${skipped} that are empty, or not of one word.` : '';
      print(options, { name, words, skipped }, () => `Imported ${some(words, 'definition')} as "${name}".${note}`);
    });

  add('list', 'List the glossaries, in the order in which they are consulted').action(async (options: Options) => {
    const names = await listGlossaries(options.data);
    print(options, names, () => names.join('\n') || 'There is no glossary.');
  });

  add('remove <name>', 'Remove a glossary').action(async (name: string, options: Options) => {
    await removeGlossary(name, options.data);
    print(options, { removed: name }, () => `Removed "${name}".`);
  });

  command.allowExcessArguments().action(() => {
    throw new Error('say what to do: "dcdl glossary import FILE", "list" or "remove NAME"');
  });
}
