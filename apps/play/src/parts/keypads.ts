import { foldWord, SIGNS } from '@dcdl/solver';
import { OPERATORS, SIGN_NAMES, t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { say } from '../names.js';
import type { Typing } from './entry.js';
import type { TileLeft } from './tiles-left.js';

/** Tells, for each tile in turn, whether it is among those typed. Each one typed accounts for one tile. */
function spender(typed: string[]): (tile: string) => boolean {
  return (tile) => typed.includes(tile) && typed.splice(typed.indexOf(tile), 1).length > 0;
}

export function digitPad({ text, write }: Typing): TemplateResult {
  return html`<div class="digits">
    ${[...'1234567890'].map((digit) => html`<button type="button" tabindex="-1" data-repeats @click=${() => write(text + digit)}>${digit}</button>`)}
  </div>`;
}

export function letterPad(letters: string, { text, write }: Typing): TemplateResult {
  const isSpent = spender([...foldWord(text)]);
  return html`<div
    class="tiles letters"
    translate="no"
    role="group"
    aria-label=${say('Lettres du tirage', 'Letters of the draw')}
  >
    ${[...letters].map(
      (letter) =>
        html`<button
          type="button"
          class="tile"
          tabindex="-1"
          ?disabled=${isSpent(letter)}
          @click=${() => write(text + letter)}
        >
          ${letter}
        </button>`,
    )}
  </div>`;
}

/** A number tapped replaces the one being written, so a slip is mended by tapping the right one. */
export function operationPad(tiles: TileLeft[], { text, write }: Typing): TemplateResult {
  const [, left = '', sign = '', right = ''] = /^\s*(\d*)\s*([^\d\s]?)\s*(\d*)/.exec(text) ?? [];
  const isSpent = spender([left, right]);
  return html`<div class="tiles numbers" role="group" aria-label=${say('Nombres disponibles', 'Available numbers')}>
      ${repeat(
        tiles,
        ({ key }) => key,
        ({ value, isResult }) => {
          const isChosen = isSpent(String(value));
          return html`<button
            type="button"
            class="tile ${isResult ? 'result' : ''}"
            data-length=${String(value).length}
            aria-pressed=${isChosen}
            @click=${() => isChosen || write(left && sign ? `${left} ${sign} ${value}` : String(value))}
          >
            ${value}
          </button>`;
        },
      )}
    </div>
    <div class="signs">
      ${OPERATORS.map(
        (op) =>
          html`<button
            type="button"
            aria-label=${t(SIGN_NAMES[op])}
            ?disabled=${!left}
            @click=${() => write(`${left} ${SIGNS[op]} ${right}`)}
          >
            ${SIGNS[op]}
          </button>`,
      )}
    </div>`;
}
