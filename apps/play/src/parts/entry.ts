import { UiElement } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { say } from '../names.js';

/** What a keypad is given: the text so far, and the way to replace it. */
export interface Typing {
  text: string;
  write: (text: string) => void;
}

export interface EntryOptions {
  label: string;
  action: string;
  maxLength: number;
  /** The text that can be sent, and how to describe it. */
  pattern: string;
  hint: string;
  keypad: (typing: Typing) => TemplateResult;
  /** Tells whether the text was taken. */
  submit: (text: string) => Promise<boolean>;
}

/** One line of text, typed on a keyboard or tapped on a keypad. A phone's own keyboard would hide the tiles. */
@customElement('dcdl-home-entry')
class Entry extends UiElement {
  @property({ attribute: false }) options!: EntryOptions;
  @state() private text = '';
  @query('input') private input!: HTMLInputElement;

  override render(): TemplateResult {
    const { label, action, maxLength, pattern, hint, keypad } = this.options;
    const write = (text: string) => (this.text = text.slice(0, maxLength));
    return html`<form @submit=${this.submit}>
      <div class="keypad" @mousedown=${(event: Event) => event.preventDefault()}>
        ${keypad({ text: this.text, write })}
      </div>
      <div class="line">
        <input
          data-focus
          required
          aria-label=${label}
          placeholder=${hint}
          title=${hint}
          pattern=${pattern}
          maxlength=${maxLength}
          inputmode="none"
          autocomplete="off"
          spellcheck="false"
          .value=${live(this.text)}
          @input=${() => write(this.input.value)}
        />
        <button type="button" data-repeats aria-label=${say('Effacer', 'Delete')} @click=${this.takeBack}>←</button>
        <button class="primary">${action}</button>
      </div>
    </form>`;
  }

  private takeBack(): void {
    this.text = this.text.trimEnd().slice(0, -1).trimEnd();
    this.input.focus();
  }

  /** The line is emptied at once, so that the next operation can be typed; it comes back if it was refused. */
  private async submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { text } = this;
    this.text = this.input.value = '';
    this.input.focus();
    if (!(await this.options.submit(text.trim()))) this.text ||= text;
  }
}

export const entry = (options: Entry['options']): TemplateResult =>
  html`<dcdl-home-entry .options=${options}></dcdl-home-entry>`;
