import type { PromptOf } from '@dcdl/protocol';
import { html } from 'lit';
import type { QuestionModule } from './kind.js';

export const mentalDuel: QuestionModule<PromptOf<'duel-mental'>> = {
  show: ({ expression }) => html`<p class="expression">${expression}</p>`,
  pad: () => ({ kind: 'number' }),
  reminder: ({ expression }) => expression,
};
