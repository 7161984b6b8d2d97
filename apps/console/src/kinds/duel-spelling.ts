import type { PromptOf } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html } from 'lit';
import { commandField, textField } from '../fields.js';
import type { QuestionModule } from './kind.js';
import { wordCells } from './parts/words.js';

const kind = 'duel-spelling';

export const spellingDuel: QuestionModule<PromptOf<typeof kind>> = {
  family: 'duel',
  inPlay: (_prompt, [word]) =>
    html`<p class="spoken">
      <span class="muted">${t({ fr: 'À épeler :', en: 'To spell:' })}</span> <bdi>${word}</bdi>
    </p>`,
  inList: () => html`<span class="muted">${t({ fr: 'Mot lu à voix haute', en: 'Word read aloud' })}</span>`,
  typed: {
    fields: () =>
      commandField(
        'words',
        { fr: 'Le mot à épeler', en: 'The word to spell' },
        { example: 'chrysanthème', first: true },
      ),
    read: (typed) => ({ prompt: { kind }, solution: [typed('words')] }),
  },
  prepared: {
    fields: (_prompt, [word]) =>
      textField({ fr: 'Mot à épeler', en: 'Word to spell' }, 'first', word, { required: true }),
    read: (field) => ({ prompt: { kind }, solution: [field('first')].filter(Boolean) }),
  },
  archive: {
    ...wordCells,
    draw: () => html`<span class="muted">${t({ fr: 'Mot dicté', en: 'Word read out' })}</span>`,
  },
};
