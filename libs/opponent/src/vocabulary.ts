import type { Dictionary } from '@dcdl/solver';
import { hash } from './hash.js';

/** Short and plain words come first. The word's own luck blurs the edge, as everyone knows a few odd words. */
function obscurity(key: string, dictionary: Dictionary): number {
  const luck = hash(key) / 2 ** 32;
  return 0.06 * key.length + 0.35 * (1 - dictionary.plainness(key)) + 0.3 * luck - 0.1;
}

/** The longest word of the draw within a vocabulary, the plainest of that length; never an offensive one. */
export function findWord(letters: string, dictionary: Dictionary, vocabulary: number): string | null {
  let best: { key: string; obscurity: number } | null = null;
  for (const key of dictionary.playable(letters).sort((a, b) => b.length - a.length)) {
    if (best && key.length < best.key.length) break;
    const candidate = { key, obscurity: obscurity(key, dictionary) };
    const isBetter = candidate.obscurity <= (best?.obscurity ?? vocabulary);
    if (isBetter && !dictionary.isOffensive(key)) best = candidate;
  }
  return best?.key ?? null;
}
