import { cluesOf, type PromptOf } from '@dcdl/protocol';
import { html } from 'lit';
import { lettersDraw, themeOf } from '../parts/tiles.js';
import type { QuestionModule } from './kind.js';

export const nestedDuel: QuestionModule<PromptOf<'duel-nested'>> = {
  show: (prompt) => html`${themeOf(cluesOf(prompt))} ${lettersDraw(prompt.letters)}`,
  pad: ({ letters }) => ({ kind: 'pair', letters, shared: true }),
  reminder: cluesOf,
};
