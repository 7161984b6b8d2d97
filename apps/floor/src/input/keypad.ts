import { LIMITS } from '@dcdl/protocol';
import { mayRepeat, t, UiElement } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PadOptions } from './pad.js';

const ERASE = '⌫';

/** The device's own keyboard would suggest the spelling. */
export const SPELLING_KEYS = ['éèêëàâîïôö', 'azertyuiop', 'qsdfghjklm', 'wxcvbnçùûü', `-’ ${ERASE}`];
export const DIGIT_KEYS = ['789', '456', '123', `0${ERASE}`];
export const NUMBER_KEYS = ['789', '456', '123', `-0,${ERASE}`];

const ACCENTS_OF_DEAD_KEY = { plain: '\u0302', shifted: '\u0308' };

@customElement('dcdl-keypad')
class Keypad extends UiElement {
  @property({ attribute: false }) rows: string[] = [];
  @property({ attribute: false }) options!: PadOptions;
  private accent = '';

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen('keydown', (event) => this.onKey(event));
  }

  override render(): TemplateResult {
    const names: Record<string, string> = {
      [ERASE]: t({ fr: 'Retour', en: 'Back' }),
      ' ': t({ fr: 'Espace', en: 'Space' }),
    };
    const button = (key: string) =>
      html`<button
        type="button"
        class=${names[key] ? 'named' : ''}
        data-repeats
        ?disabled=${this.options.disabled}
        @click=${() => this.press(key)}
      >
        ${names[key] ?? key}
      </button>`;
    return html`<output class="typed" translate="no">${this.options.text}</output>
      <div class="keys" translate="no" @mousedown=${(event: Event) => event.preventDefault()}>
        ${this.rows.map((row) => html`<div>${[...row].map(button)}</div>`)}
      </div>`;
  }

  private press(key: string): void {
    const { text, onChange } = this.options;
    onChange(key === ERASE ? text.slice(0, -1) : (text + key).trimStart().slice(0, LIMITS.wordLength));
  }

  private onKey(event: KeyboardEvent): void {
    const onButton = ['Enter', ' '].includes(event.key) && (event.target as Element).closest('button');
    if (this.options.disabled || event.ctrlKey || event.metaKey || event.key === 'Shift' || onButton) return;
    // Outside a text field, browsers may not join a French keyboard's circumflex or diaeresis to its letter.
    const typed = event.key.toLowerCase().replace("'", '’').replace('.', ',');
    const key = [(typed + this.accent).normalize('NFC'), typed].find(
      (each) => each.length === 1 && this.rows.some((row) => row.includes(each)),
    );
    this.accent = event.key === 'Dead' ? ACCENTS_OF_DEAD_KEY[event.shiftKey ? 'shifted' : 'plain'] : '';
    if (event.key === 'Enter' && !event.repeat) this.options.onSubmit();
    else if (event.key === 'Backspace') this.press(ERASE);
    else if (key) this.press(key);
    else return;
    event.preventDefault();
    mayRepeat(event);
  }
}

export const keypad = (rows: Keypad['rows'], options: PadOptions): TemplateResult =>
  html`<dcdl-keypad
    class="pad ${rows === SPELLING_KEYS ? 'spelling' : 'digits'}"
    .rows=${rows}
    .options=${options}
  ></dcdl-keypad>`;
