import { ROUND_NAMES, type Question, type RaceKind } from '@dcdl/protocol';
import { t, UiElement } from '@dcdl/ui';
import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { textField, valueOf, type Fields } from './form-dialog.js';

const required = true;

/** The fields of a question of any of `kinds`, for a form that `questionFrom` then reads. */
@customElement('dcdl-question-fields')
export class QuestionFields extends UiElement {
  @property({ attribute: false }) kinds: readonly RaceKind[] = [];
  @property({ attribute: false }) question: Question | undefined;
  @state() private chosen: RaceKind | undefined;

  override firstUpdated(): void {
    this.querySelector('input')?.focus();
  }

  override render() {
    const kind = this.chosen ?? this.kinds.find((each) => each === this.question?.prompt.kind) ?? this.kinds[0];
    return html`<label class="field" ?hidden=${this.kinds.length === 1}
        >${t({ fr: 'Type', en: 'Kind' })}
        <select name="kind" @change=${(event: Event) => (this.chosen = valueOf(event) as RaceKind)}>
          ${this.kinds.map((each) => html`<option value=${each} ?selected=${each === kind}>${t(ROUND_NAMES[each])}</option>`)}
        </select></label
      >
      ${kind && keyed(kind, fieldsOf(kind, this.question?.prompt.kind === kind ? this.question : undefined))}`;
  }
}

function fieldsOf(kind: RaceKind, question?: Question) {
  const given: {
    letters?: string;
    theme?: string;
    expression?: string;
    tiles?: number[];
    target?: number;
    kind?: string;
  } = question?.prompt ?? {};
  const [first, second] = question?.solution ?? [];
  const letters = (hint: string) => textField({ fr: 'Tirage', en: 'Letters' }, 'letters', given.letters, { hint });
  const shuffled = t({ fr: 'Vide : les lettres sont mélangées pour vous', en: 'Leave empty to have them shuffled' });
  switch (kind) {
    case 'duel-classic':
      return html`${textField({ fr: 'Thème', en: 'Theme' }, 'theme', given.theme, { required, length: 120 })}
        <div class="row">
          ${textField({ fr: 'Premier mot', en: 'First word' }, 'first', first, { required })}
          ${textField({ fr: 'Second mot', en: 'Second word' }, 'second', second, { required })}
        </div>
        ${letters(shuffled)}`;
    case 'duel-nested':
      return html`${textField({ fr: 'Indice', en: 'Clue' }, 'theme', given.theme, { required, length: 120 })}
        <div class="row">
          ${textField({ fr: 'Mot de dix lettres', en: 'Ten-letter word' }, 'first', first, { required })}
          ${textField({ fr: 'Mot caché', en: 'Hidden word' }, 'second', second, { required })}
        </div>
        ${letters(shuffled)}`;
    case 'duel-spelling':
      return textField({ fr: 'Mot à épeler', en: 'Word to spell' }, 'first', first, { required });
    case 'duel-mental':
      return textField({ fr: 'Calcul', en: 'Calculation' }, 'expression', given.expression, {
        required,
        length: 120,
        hint: '24 × (32 − 5 × (42 ÷ 7))',
      });
    case 'sprint-letters':
      return html`${letters(shuffled)}
      ${textField({ fr: 'Mot', en: 'Word' }, 'first', first, { hint: t({ fr: 'Vide : il est cherché pour vous', en: 'Leave empty to have it found' }) })}`;
    case 'sprint-numbers':
      return html`<div class="row">
        <label class="field grow"
          >${t({ fr: 'Plaques', en: 'Tiles' })}
          <input
            name="tiles"
            .value=${given.tiles?.join(' ') ?? ''}
            placeholder="75 2 9 5 4 1"
            pattern="[\\d\\s,;\\-]+"
            required
        /></label>
        <label class="field"
          >${t({ fr: 'Cible', en: 'Target' })}
          <input name="target" type="number" min="1" max="9999" .value=${String(given.target ?? '')} required
        /></label>
      </div>`;
  }
}

export function questionFrom(field: Fields): Question {
  const kind = field('kind') as RaceKind;
  const solution = [field('first'), field('second')].filter(Boolean);
  switch (kind) {
    case 'duel-classic':
    case 'duel-nested':
      return { prompt: { kind, letters: field('letters'), theme: field('theme') }, solution };
    case 'duel-spelling':
      return { prompt: { kind }, solution };
    case 'duel-mental':
      return { prompt: { kind, expression: field('expression') }, solution };
    case 'sprint-letters':
      return { prompt: { kind, letters: field('letters') }, solution };
    case 'sprint-numbers':
      return {
        prompt: { kind, tiles: field('tiles').match(/\d+/g)?.map(Number) ?? [], target: Number(field('target')) },
        solution,
      };
  }
}
