import { SEATS, type Step } from '@dcdl/protocol';
import { formatSteps } from '@dcdl/solver';
import { tile } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { say } from '../names.js';
import { personToPlay, type Scene } from './scene.js';
import { tableAfter } from './table.js';

/** The draw. While a person demonstrates, it is their keypad instead. */
export function board(scene: Scene): TemplateResult | null {
  const { view, round } = scene;
  if (round.phase === 'demonstrating' && personToPlay(scene)) return null;
  if (round.kind === 'letters') {
    const letters = Array.from({ length: view.game.rules.letters.count }, (_, place) => round.letters[place] ?? null);
    return html`<div
      class="tiles letters"
      translate="no"
      role="img"
      aria-label="${say('Tirage', 'Draw')}: ${[...round.letters].join(', ')}"
    >
      ${letters.map((letter) => keyed(letter, tile(letter)))}
    </div>`;
  }
  if (round.target === null) return null;
  const table = tableAfter(round.tiles, stepsShown(scene));
  return html`<div
    class="tiles numbers"
    role="img"
    aria-label="${say('Plaques', 'Tiles')}: ${table.map(({ value }) => value).join(', ')}"
  >
    ${repeat(
      table,
      ({ key }) => key,
      ({ value, isResult }) =>
        html`<span class="tile ${isResult ? 'result' : ''}" data-length=${String(value).length}>${value}</span>`,
    )}
  </div>`;
}

/** The steps of the demonstration under way. */
export function stepsShown({ round }: Scene): Step[] {
  return SEATS.flatMap((seat) =>
    round.phase === 'demonstrating' && round.turn === seat ? (round.claims[seat]?.steps ?? []) : [],
  );
}

export function working(steps: readonly Step[]): TemplateResult | null {
  if (steps.length === 0) return null;
  return html`<ol class="working">
    ${steps.map((step) => html`<li>${formatSteps([step])}</li>`)}
  </ol>`;
}
