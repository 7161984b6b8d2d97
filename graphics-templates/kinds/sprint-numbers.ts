import { numbersPlace } from '../parts/answer-places.js';
import { boardNumbers } from '../parts/board.js';
import { RACE_PACE } from '../parts/question.js';
import { readSteps, working } from '../parts/working.js';
import { say } from '../engine/scene.js';
import type { QuestionLook } from './look.js';

export const sprintNumbers: QuestionLook<'sprint-numbers'> = {
  question: (scene, prompt) =>
    prompt ? boardNumbers(scene, prompt.tiles, prompt.target, RACE_PACE) : boardNumbers(scene, [], null),
  answerPlace: (scene, _race, author) => numbersPlace(scene, author).plate,
  hidesTypedAnswer: true,
  solution: (scene, { tiles, target }, lines) => ({
    plate: { figure: String(target), text: { value: say(scene, 'exact'), stressed: true } },
    beside: working(scene, { author: 'best', tiles, steps: readSteps(lines.join(';')) }),
  }),
};
