import { loadDictionary } from '@dcdl/lexicon';
import { FORMATS, playGame } from '@dcdl/rules';

/** Plays a game in memory, so that no command of the first real one waits for a word list or for the compiler. */
export function warmUp(): void {
  const format = FORMATS.tv;
  playGame({ format, seed: 'warm-up', dictionary: loadDictionary(format.dictionary) });
}
