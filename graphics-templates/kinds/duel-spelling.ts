import { say } from '../engine/scene.js';
import { question } from '../parts/board.js';
import type { QuestionLook } from './look.js';

/** A word to spell: nothing of it is shown before the verdict. */
export const duelSpelling: QuestionLook<'duel-spelling'> = {
  question: (scene) => question(say(scene, 'listen')),
  solution: (_scene, _prompt, lines) => ({ text: { value: lines.join(' '), stressed: true } }),
};
