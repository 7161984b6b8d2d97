import type { PromptOf } from '@dcdl/protocol';
import { html } from 'lit';
import { lettersDraw, themeOf } from '../parts/tiles.js';
import type { QuestionModule } from './kind.js';

export const nestedDuel: QuestionModule<PromptOf<'duel-nested'>> = {
  show: ({ theme, letters }) => html`${themeOf(theme)} ${lettersDraw(letters)}`,
  pad: ({ letters }) => ({ kind: 'pair', letters, shared: true }),
  reminder: ({ theme }) => theme,
};
