import type { PromptOf } from '@dcdl/protocol';
import { lettersDraw } from '../parts/tiles.js';
import type { QuestionModule } from './kind.js';

export const lettersSprint: QuestionModule<PromptOf<'sprint-letters'>> = {
  show: ({ letters }) => lettersDraw(letters),
  pad: ({ letters }) => ({ kind: 'word', letters }),
};
