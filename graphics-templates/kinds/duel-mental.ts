import { questionLine, racePlace } from '../parts/question.js';
import type { QuestionLook } from './look.js';

/** A calculation to work out in the head. */
export const duelMental: QuestionLook<'duel-mental'> = {
  question: (scene, prompt) => questionLine(scene, prompt?.expression ?? '?', 88),
  answerPlace: ({ frame }, { first }, author) => racePlace(frame, first, author),
  solution: (_scene, _prompt, lines) => ({ plate: { text: { value: lines.join(' '), stressed: true } } }),
};
