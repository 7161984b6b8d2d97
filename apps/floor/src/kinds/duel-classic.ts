import type { PromptOf } from '@dcdl/protocol';
import { html } from 'lit';
import { lettersDraw, themeOf } from '../parts/tiles.js';
import type { QuestionModule } from './kind.js';

export const classicDuel: QuestionModule<PromptOf<'duel-classic'>> = {
  show: ({ theme, letters }) => html`${themeOf(theme)} ${lettersDraw(letters)}`,
  pad: ({ letters }) => ({ kind: 'pair', letters, shared: false }),
  reminder: ({ theme }) => theme,
};
