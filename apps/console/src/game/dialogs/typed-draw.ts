import { LIMITS, type Wording } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import type { Desk } from '../desk/desk.js';
import type { BoardView } from '../desk/rounds.js';
import { askCommand } from './command-form.js';

export function textField(
  name: string,
  label: Wording,
  { example = '', first = false, required = true } = {},
): TemplateResult {
  return html`<label class="field"
    >${t(label)}
    <input
      name=${name}
      placeholder=${example}
      maxlength=${2 * LIMITS.wordLength}
      spellcheck="false"
      ?autofocus=${first}
      ?required=${required}
    />
  </label>`;
}

export const numbersField = (): TemplateResult =>
  textField(
    'numbers',
    { fr: 'Les plaques, puis le nombre à trouver', en: 'The tiles, then the target' },
    { example: '8 4 4 6 8 9 594', first: true },
  );

export function readNumbers(text: string): { tiles: number[]; target: number } | Wording {
  const tiles = text.match(/\d+/g)?.map(Number) ?? [];
  const target = tiles.pop();
  if (target !== undefined && tiles.length >= 2 && tiles.length <= 6) return { tiles, target };
  return {
    fr: 'Il faut les plaques (six au plus), puis le nombre à trouver',
    en: 'That takes the tiles (six at most), then the target',
  };
}

/** For a draw made with physical tiles. */
export function askDraw(desk: Desk, { kind }: BoardView): void {
  const count = desk.game?.rules.letters.count;
  askCommand(desk, {
    title: { fr: 'Saisir le tirage', en: 'Type the draw' },
    submit: { fr: 'Valider le tirage', en: 'Enter the draw' },
    forThisDraw: true,
    fields: () =>
      kind === 'letters'
        ? textField('letters', { fr: `Les ${count} lettres`, en: `The ${count} letters` }, { first: true })
        : numbersField(),
    command(typed) {
      if (kind === 'letters') return { type: 'enter-letters', letters: typed('letters') };
      const draw = readNumbers(typed('numbers'));
      return 'tiles' in draw ? { type: 'enter-numbers', ...draw } : draw;
    },
  });
}
