import type { PromptOf } from '@dcdl/protocol';
import { numbersDraw } from '../parts/tiles.js';
import type { QuestionModule } from './kind.js';

export const numbersSprint: QuestionModule<PromptOf<'sprint-numbers'>> = {
  show: ({ tiles, target }) => numbersDraw(tiles, target),
  pad: ({ tiles, target }) => ({ kind: 'calculation', tiles, target }),
};
