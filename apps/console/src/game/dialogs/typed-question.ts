import { ROUND_NAMES, type DuelKind, type Question, type RaceKind, type RaceView, type Wording } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Desk } from '../desk/desk.js';
import { askCommand, type Typed } from './command-form.js';
import { numbersField, readNumbers, textField } from './typed-draw.js';

const DUEL_KINDS: DuelKind[] = ['duel-classic', 'duel-nested', 'duel-spelling', 'duel-mental'];

function kindChoice(chosen: RaceKind, first: boolean): TemplateResult {
  return html`<fieldset class="kinds">
    <legend class="muted">${t({ fr: 'Genre de duel', en: 'Kind of duel' })}</legend>
    ${DUEL_KINDS.map((kind) => html`<label class="check"><input type="radio" name="kind" value=${kind} ?checked=${kind === chosen} ?autofocus=${first && kind === chosen} />${t(ROUND_NAMES[kind])}</label>`)}
  </fieldset>`;
}

function fieldsOf(kind: RaceKind): TemplateResult {
  const optionalLetters = textField(
    'letters',
    { fr: 'Les lettres dans l’ordre (sinon mélangées)', en: 'The letters in order (else shuffled)' },
    { required: false },
  );
  switch (kind) {
    case 'duel-classic':
      return html`${textField('words', { fr: 'Les deux mots', en: 'The two words' }, { example: 'pomme poire', first: true })}
      ${textField('theme', { fr: 'Thème', en: 'Theme' }, { required: false })} ${optionalLetters}`;
    case 'duel-nested':
      return html`${textField('words', { fr: 'Le mot long, puis le mot caché', en: 'The long word, then the hidden one' }, { example: 'parisienne Paris', first: true })}
      ${textField('theme', { fr: 'Indice', en: 'Clue' }, { required: false })} ${optionalLetters}`;
    case 'duel-spelling':
      return textField(
        'words',
        { fr: 'Le mot à épeler', en: 'The word to spell' },
        { example: 'chrysanthème', first: true },
      );
    case 'duel-mental':
      return textField(
        'expression',
        { fr: 'Le calcul', en: 'The calculation' },
        { example: '24 × (32 − 5 × 6)', first: true },
      );
    case 'sprint-letters':
      return textField('letters', { fr: 'Les lettres', en: 'The letters' }, { first: true });
    case 'sprint-numbers':
      return numbersField();
  }
}

function readQuestion(kind: RaceKind, typed: Typed): Question | Wording {
  switch (kind) {
    case 'duel-classic':
    case 'duel-nested':
      return {
        prompt: { kind, letters: typed('letters'), theme: typed('theme') },
        solution: typed('words')
          .split(/[\s,;/]+/)
          .filter(Boolean),
      };
    case 'duel-spelling':
      return { prompt: { kind }, solution: [typed('words')] };
    case 'duel-mental':
      return { prompt: { kind, expression: typed('expression') }, solution: [] };
    case 'sprint-letters':
      return { prompt: { kind, letters: typed('letters') }, solution: [] };
    case 'sprint-numbers': {
      const draw = readNumbers(typed('numbers'));
      return 'tiles' in draw ? { prompt: { kind, ...draw }, solution: [] } : draw;
    }
  }
}

export function askQuestion(desk: Desk, { questionKind, stake }: RaceView): void {
  const dealt = questionKind ?? 'duel-mental';
  const kindOf = (typed: Typed) => DUEL_KINDS.find((kind) => kind === typed('kind')) ?? dealt;
  askCommand(desk, {
    title: { fr: 'Saisir la question', en: 'Type the question' },
    submit: { fr: 'Vérifier et utiliser', en: 'Verify and use' },
    forThisDraw: true,
    fields: (typed) =>
      html`${stake === 'sprint' ? null : kindChoice(dealt, false)} ${keyed(kindOf(typed), fieldsOf(kindOf(typed)))}`,
    command(typed) {
      const question = readQuestion(kindOf(typed), typed);
      return 'prompt' in question ? { type: 'enter-question', question } : question;
    },
  });
}

export function askDuelKind(desk: Desk): void {
  const round = desk.game?.round;
  const dealt = (round?.kind === 'race' && round.questionKind) || 'duel-classic';
  askCommand(desk, {
    title: { fr: 'Autre genre de duel', en: 'Another kind of duel' },
    submit: { fr: 'Tirer une question', en: 'Deal a question' },
    forThisDraw: true,
    fields: () => kindChoice(dealt, true),
    command: (typed) => ({ type: 'redraw', kind: DUEL_KINDS.find((kind) => kind === typed('kind')) }),
  });
}
