import { SEATS, type NumbersView } from '@dcdl/protocol';
import { answer, type Answer } from '../parts/answer.js';
import { numbersPlace, showsCalculations } from '../parts/answer-places.js';
import { board, boardNumbers, inRound, roundLabel } from '../parts/board.js';
import { working } from '../parts/working.js';
import { BEAT } from '../engine/sprite.js';
import { say, type Graphic, type Scene } from '../engine/scene.js';
import type { BoardLook } from './look.js';

export const numbersBoard: Graphic = {
  sprites(scene) {
    const round = scene.game?.round;
    if (round?.kind !== 'numbers') return [];
    const draw = boardNumbers(scene, round.tiles, round.target);
    return [...board(scene, say(scene, 'numbers'), roundLabel(scene, round)), ...inRound(round, draw)];
  },
};

export const calculation: Graphic = {
  sprites(scene) {
    const round = scene.game?.round;
    if (round?.kind !== 'numbers' || !showsCalculations(scene)) return [];
    const growing = scene.game?.rules.play.style === 'home';
    const sprites = SEATS.flatMap((seat) => {
      const steps = round.claims[seat]?.steps ?? [];
      const playing = round.phase === 'demonstrating' && round.turn === seat;
      return playing || steps.length > 0 ? working(scene, { author: seat, tiles: round.tiles, steps, growing }) : [];
    });
    return inRound(round, sprites);
  },
};

/** How a result stands to the target, in the theme's words. */
function nearness(scene: Scene, result: number, target: number): NonNullable<Answer['text']> {
  const n = Math.abs(result - target);
  return { value: say(scene, n === 0 ? 'exact' : 'distance', { n }), stressed: n === 0, beat: BEAT.working };
}

export const numbers: BoardLook<NumbersView> = {
  claimPlace: (scene, seat) => numbersPlace(scene, seat).plate,

  claim(scene, { target }, { announced, verdict, fault }) {
    if (verdict?.accepted === false) return { text: { value: fault ?? say(scene, 'wrongAnswer'), beat: BEAT.verdict } };
    return announced !== null && target !== null ? { text: nearness(scene, announced, target) } : {};
  },

  best(scene, { best, tiles, target }) {
    if (!best || target === null) return [];
    const content = { name: say(scene, 'best'), figure: String(best.best), text: nearness(scene, best.best, target) };
    return [
      ...answer(scene, numbersPlace(scene, 'best').plate, { author: 'best', ...content }),
      ...(best.steps.length > 0 ? working(scene, { author: 'best', tiles, steps: best.steps }) : []),
    ];
  },
};
