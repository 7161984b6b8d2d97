import { boardLetters, letterSupply } from '../parts/board.js';
import { RACE_PACE, racePlace } from '../parts/question.js';
import type { QuestionLook } from './look.js';

export const sprintLetters: QuestionLook<'sprint-letters'> = {
  question(scene, prompt, { rules }) {
    const letters = prompt?.letters ?? '';
    return boardLetters(scene, letters, letters.length || rules.letters.count, RACE_PACE);
  },
  answerPlace: ({ frame }, { first }, author) => racePlace(frame, first, author),
  solution: ({ frame }, { letters }, list) => ({ plate: { words: { list, supply: letterSupply(frame, letters) } } }),
};
