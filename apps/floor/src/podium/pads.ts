import type { Prompt } from '@dcdl/protocol';
import { checkCalculation } from '@dcdl/solver';
import { calculationBuilder, wordBuilder } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { fitting, type BoardView } from '../show/draws.js';
import { DIGIT_KEYS, keypad, NUMBER_KEYS, SPELLING_KEYS } from './keypad.js';

/** What an entry is built with. The entry itself is always one text. */
export type Pad =
  | { kind: 'word'; letters: string; length?: number }
  /** Two words with a space between. When `shared`, the second may take the letters of the first. */
  | { kind: 'pair'; letters: string; shared: boolean }
  | { kind: 'calculation'; tiles: number[]; target: number | null }
  | { kind: 'spelling' }
  | { kind: 'digits' }
  /** A mental duel may come out negative, or not whole. */
  | { kind: 'number' };

export interface PadOptions {
  text: string;
  disabled: boolean;
  onChange: (text: string) => void;
  onSubmit: () => void;
}

export const padFor = (board: BoardView): Pad =>
  board.kind === 'letters'
    ? { kind: 'word', letters: board.letters }
    : { kind: 'calculation', tiles: board.tiles, target: board.target };

export function padForPrompt(prompt: Prompt): Pad {
  switch (prompt.kind) {
    case 'duel-classic':
    case 'duel-nested':
      return { kind: 'pair', letters: prompt.letters, shared: prompt.kind === 'duel-nested' };
    case 'duel-spelling':
      return { kind: 'spelling' };
    case 'duel-mental':
      return { kind: 'number' };
    case 'sprint-letters':
      return { kind: 'word', letters: prompt.letters };
    case 'sprint-numbers':
      return { kind: 'calculation', tiles: prompt.tiles, target: prompt.target };
  }
}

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
