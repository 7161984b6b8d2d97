import { lettersDraw } from '../parts/board.js';
import type { QuestionLook } from './look.js';

const DUEL_LETTERS = 10;

/** Two words on a theme, which use every letter between them. */
export const duelClassic: QuestionLook<'duel-classic' | 'duel-nested'> = {
  question: (_scene, prompt) => lettersDraw(prompt?.letters ?? '', prompt?.letters.length || DUEL_LETTERS),
  clue: ({ theme }) => theme,
  solution: (_scene, { letters }, list) => ({ words: { list, draw: letters } }),
};

/** A long word, and a second one that stands out inside it. */
export const duelNested: QuestionLook<'duel-nested'> = {
  ...duelClassic,
  solution: (_scene, { letters }, words) => ({ words: { list: words.slice(0, 1), hidden: words[1], draw: letters } }),
};
