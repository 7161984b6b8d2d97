import type { PromptOf, Wording } from '@dcdl/protocol';
import { tileRow } from '@dcdl/ui';
import { html } from 'lit';
import { commandField, textField } from '../../fields.js';
import type { QuestionModule } from '../kind.js';
import { lettersField, wordCells } from './words.js';

type TwoWordKind = 'duel-classic' | 'duel-nested';

interface Labels {
  theme: Wording;
  first: Wording;
  second: Wording;
  /** Of the one field that takes both words. */
  both: Wording;
  example: string;
}

const LETTERS = { fr: 'Les lettres dans l’ordre (sinon mélangées)', en: 'The letters in order (else shuffled)' };

/** A duel that asks for two words from one draw. */
export const twoWordDuel = (kind: TwoWordKind, labels: Labels): QuestionModule<PromptOf<TwoWordKind>> => ({
  family: 'duel',
  inPlay: ({ letters, theme }) =>
    html`${tileRow(letters)}
      <p class="theme"><bdi>${theme}</bdi></p>`,
  inList: ({ letters, theme }) => html`<div class="row">${tileRow(letters)} <bdi>${theme}</bdi></div>`,
  typed: {
    fields: () =>
      html`${commandField('words', labels.both, { example: labels.example, first: true })}
      ${commandField('theme', labels.theme, { required: false })}
      ${commandField('letters', LETTERS, { required: false })}`,
    read: (typed) => ({
      prompt: { kind, letters: typed('letters'), theme: typed('theme') },
      solution: typed('words')
        .split(/[\s,;/]+/)
        .filter(Boolean),
    }),
  },
  prepared: {
    fields: (prompt, [first, second]) =>
      html`${textField(labels.theme, 'theme', prompt?.theme, { required: true, length: 120 })}
        <div class="row">
          ${textField(labels.first, 'first', first, { required: true })}
          ${textField(labels.second, 'second', second, { required: true })}
        </div>
        ${lettersField(prompt?.letters)}`,
    read: (field) => ({
      prompt: { kind, letters: field('letters'), theme: field('theme') },
      solution: [field('first'), field('second')].filter(Boolean),
    }),
  },
  archive: wordCells,
});
