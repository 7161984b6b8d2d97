import { lettersDraw } from '../parts/board.js';
import type { QuestionLook } from './look.js';

export const sprintLetters: QuestionLook<'sprint-letters'> = {
  question: (_scene, prompt, { rules }) =>
    lettersDraw(prompt?.letters ?? '', prompt?.letters.length || rules.letters.count),
  solution: (_scene, { letters }, list) => ({ words: { list, draw: letters } }),
};
