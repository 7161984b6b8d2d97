import { loadDictionary } from '@dcdl/lexicon';
import type { Dictionary } from '@dcdl/solver';
import type { Command } from 'commander';

export interface DictionaryOptions {
  dictionary: string;
  data?: string;
}

export function withDataOption(command: Command): Command {
  return command.option('--data <dir>', 'the data folder, which holds imported dictionaries (default: dcdl-data)');
}

export function withDictionaryOptions(command: Command): Command {
  return withDataOption(command.option('--dictionary <name>', 'fr, fr-all, en, or an imported one', 'fr'));
}

export function chosenDictionary({ dictionary, data }: DictionaryOptions): Dictionary {
  return loadDictionary(dictionary, data);
}
