import type { Insights } from '@dcdl/protocol';
import { distinctSolutions, nearestAround, wordsByLength, type Dictionary } from '@dcdl/solver';
import type { NumbersDraw } from '../draws/numbers.js';

const MOST_WORDS_OF_A_LENGTH = 60;
const MOST_SOLUTIONS = 200;

export function wordInsights({ letters }: { letters: string }, dictionary: Dictionary): Partial<Insights> {
  const groups = letters ? wordsByLength(letters, dictionary) : [];
  return {
    wordsByLength: groups.map(({ length, words }) => ({ length, words: words.slice(0, MOST_WORDS_OF_A_LENGTH) })),
  };
}

export const countInsights = ({ tiles, target }: NumbersDraw): Partial<Insights> => ({
  ...nearestAround(tiles, target),
  solutions: distinctSolutions(tiles, target).slice(0, MOST_SOLUTIONS),
});
