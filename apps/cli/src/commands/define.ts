import { define, type Meaning } from '@dcdl/lexicon';
import type { Command } from 'commander';
import { printable } from '../archive/text-table.js';
import { withDataOption } from '../dictionary-options.js';
import { print } from '../output.js';

const worded = ({ word, lemma, grammar, definition }: Meaning) =>
  [
    [word, lemma !== word && `(${lemma})`, grammar && `- ${grammar}`].filter(Boolean).join(' '),
    definition && `  ${definition}`,
  ]
    .flatMap((line) => (line ? printable(line) : []))
    .join('\n');

export default (command: Command) =>
  withDataOption(command)
    .description("Give a word's lemma and grammar, and its definition from the studio's glossaries")
    .argument('<word>')
    .option('--json', 'print JSON')
    .action(async (word: string, options: { data?: string; json?: boolean }) => {
      const entries = await define(word.trim(), options);
      print(options, { entries }, () => entries.map(worded).join('\n') || 'Nothing is known of this word.');
    });
