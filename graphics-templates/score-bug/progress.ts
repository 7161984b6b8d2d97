import type { GameView, Points } from '@dcdl/protocol';
import { html } from 'lit';
import { panel } from '../parts/plates.js';
import { cell, centred, type Box } from '../engine/box.js';
import { BEAT, type Sprite } from '../engine/sprite.js';

const MOST_ROUNDS = 40;

/** Who took each round. */
function outcomeOf({ a, b }: Points): string {
  if (a === b) return a > 0 ? 'both' : 'nobody';
  return a > b ? 'a' : 'b';
}

/** One mark for each round of the game, in the colour of whoever took it. */
export function progress(game: GameView, place: Box): Sprite[] {
  const count = game.roundCount;
  if (count > MOST_ROUNDS) return [];
  const row = centred(place, Math.min(place.w - 48, count * 40), place.h * 0.42);
  const marks = Array.from({ length: count }, (_, index): Sprite => {
    const points = game.rounds[index]?.correctedPoints;
    const state = points ? outcomeOf(points) : game.round?.number === index + 1 ? 'playing' : 'to-come';
    return {
      key: `round ${index} ${state}`,
      box: cell(row, index, { across: count, down: 1, gap: count > 24 ? 4 : 8 }),
      look: html`<div class="fill mark ${state}"></div>`,
      entrance: 'flip',
      beat: BEAT.content + index * 14,
    };
  });
  return [panel('progress', place), ...marks];
}
