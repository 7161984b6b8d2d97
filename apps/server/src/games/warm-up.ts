import { readFormat } from '@dcdl/formats';
import { loadDictionary } from '@dcdl/lexicon';
import { playGame } from '@dcdl/rules';

/** Plays a game in memory, so that no command of the first real one waits for a library, a word list or the compiler. */
export function warmUp(dataFolder: string): void {
  const format = readFormat('tv', dataFolder);
  playGame({ format, seed: 'warm-up', dictionary: loadDictionary(format.dictionary) });
}
