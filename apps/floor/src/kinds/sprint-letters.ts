import type { PromptOf } from '@dcdl/ui';
import { lettersDraw } from '../parts/tiles.js';
import type { QuestionKind } from './kind.js';

export const lettersSprint: QuestionKind<PromptOf<'sprint-letters'>> = {
  show: ({ letters }) => lettersDraw(letters),
  pad: ({ letters }) => ({ kind: 'word', letters }),
};
