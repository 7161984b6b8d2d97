import { questionLine, racePlace } from '../parts/question.js';
import { say } from '../engine/scene.js';
import type { QuestionLook } from './look.js';

/** A word to spell: nothing of it is shown before the verdict. */
export const duelSpelling: QuestionLook<'duel-spelling'> = {
  question: (scene) => questionLine(scene, say(scene, 'listen'), 60),
  answerPlace: ({ frame }, { first }, author) => racePlace(frame, first, author),
  solution: (_scene, _prompt, lines) => ({ plate: { text: { value: lines.join(' '), stressed: true } } }),
};
