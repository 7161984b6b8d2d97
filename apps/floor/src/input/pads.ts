import { checkCalculation } from '@dcdl/solver';
import { calculationBuilder, wordBuilder } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { fitting } from '../parts/tiles.js';
import { DIGIT_KEYS, keypad, NUMBER_KEYS, SPELLING_KEYS } from './keypad.js';
import type { Pad, PadOptions } from './pad.js';

function wordPad(letters: string, count: number, { text, disabled, onChange, onSubmit }: PadOptions): TemplateResult {
  const options = {
    word: text,
    disabled,
    pageKeys: true,
    onSubmit,
    onChange: (word: { text: string }) => onChange(word.text),
  };
  return html`<div class="pad letters" .style=${fitting(count)}>${wordBuilder(letters, options)}</div>`;
}

export function renderPad(pad: Pad, options: PadOptions): TemplateResult {
  const { text, disabled, onChange, onSubmit } = options;
  switch (pad.kind) {
    case 'word':
      return wordPad(pad.letters, pad.letters.length, options);
    case 'pair': {
      const [first = '', second] = text.split(' ');
      if (second === undefined) return wordPad(pad.letters, pad.letters.length, options);
      const left = pad.shared
        ? pad.letters
        : [...first].reduce((rest, letter) => rest.replace(letter, ''), pad.letters);
      return wordPad(left, pad.letters.length, {
        ...options,
        text: second,
        onChange: (word) => onChange(`${first} ${word}`),
      });
    }
    case 'calculation':
      return html`<div class="pad calculation">
        ${calculationBuilder(pad.tiles, {
          steps: text ? checkCalculation(pad.tiles, text).steps : [],
          disabled,
          pageKeys: true,
          onSubmit,
          onChange: (calculation) => onChange(calculation.text),
        })}
      </div>`;
    case 'spelling':
      return keypad(SPELLING_KEYS, options);
    case 'digits':
      return keypad(DIGIT_KEYS, options);
    case 'number':
      return keypad(NUMBER_KEYS, options);
  }
}
