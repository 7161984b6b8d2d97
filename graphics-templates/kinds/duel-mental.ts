import { question } from '../parts/board.js';
import type { QuestionLook } from './look.js';

/** A calculation to work out in the head. */
export const duelMental: QuestionLook<'duel-mental'> = {
  question: (_scene, prompt) => question(prompt?.expression ?? '?', 'large'),
  solution: (_scene, _prompt, lines) => ({ text: { value: lines.join(' '), stressed: true } }),
};
