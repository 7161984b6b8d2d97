import type { Dictionary } from './dictionary.js';

export interface WordGroup {
  length: number;
  /** Spelt with their accents. */
  words: string[];
}

export interface WordsForAir extends WordGroup {
  /** Only offensive words have that length, and `words` holds them. */
  offensive: boolean;
}

function longestKeys(letters: string, dictionary: Dictionary): { length: number; keys: string[] } {
  const playable = dictionary.playable(letters);
  const length = playable.reduce((longest, key) => Math.max(longest, key.length), 0);
  return { length, keys: playable.filter((key) => key.length === length) };
}

function spell(keys: readonly string[], dictionary: Dictionary): string[] {
  return keys.flatMap((key) => dictionary.spellings(key));
}

/** Every longest word, in alphabetical order; a length of 0 when the letters spell nothing. */
export function longestWords(letters: string, dictionary: Dictionary): WordGroup {
  const { length, keys } = longestKeys(letters, dictionary);
  return { length, words: spell(keys, dictionary) };
}

/** The longest words that a host can say, the plainest first. */
export function wordsForAir(letters: string, dictionary: Dictionary): WordsForAir {
  const { length, keys } = longestKeys(letters, dictionary);
  const polite = keys.filter((key) => !dictionary.isOffensive(key));
  const offensive = keys.length > 0 && polite.length === 0;
  const ranked = (offensive ? keys : polite).sort((a, b) => dictionary.plainness(b) - dictionary.plainness(a));
  return { length, words: spell(ranked, dictionary), offensive };
}

/** Every word of a draw, the longest first. */
export function wordsByLength(letters: string, dictionary: Dictionary): WordGroup[] {
  const playable = dictionary.playable(letters);
  const lengths = [...new Set(playable.map((key) => key.length))].sort((a, b) => b - a);
  return lengths.map((length) => ({
    length,
    words: spell(
      playable.filter((key) => key.length === length),
      dictionary,
    ),
  }));
}
