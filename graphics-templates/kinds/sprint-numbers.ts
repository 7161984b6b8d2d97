import { say } from '../engine/scene.js';
import { numbersDraw } from '../parts/board.js';
import { readSteps } from '../parts/steps.js';
import type { QuestionLook } from './look.js';

export const sprintNumbers: QuestionLook<'sprint-numbers'> = {
  question: (_scene, prompt) => numbersDraw(prompt?.tiles ?? [], prompt?.target ?? null),
  hidesTypedAnswer: true,
  solution: (scene, { target }, lines) => ({
    figure: String(target),
    text: { value: say(scene, 'exact'), stressed: true },
    steps: readSteps(lines.join(';')),
  }),
};
