import { SEATS } from '@dcdl/protocol';
import { showsCalculations } from '../parts/answer-places.js';
import { inRound } from '../parts/board.js';
import { working } from '../parts/working.js';
import type { Graphic } from '../stage/scene.js';

export const calculation: Graphic = {
  pieces(scene) {
    const round = scene.game?.round;
    if (round?.kind !== 'numbers' || !showsCalculations(scene)) return [];
    const growing = scene.game?.rules.play.style === 'home';
    const pieces = SEATS.flatMap((seat) => {
      const steps = round.claims[seat]?.steps ?? [];
      const playing = round.phase === 'demonstrating' && round.turn === seat;
      return playing || steps.length > 0 ? working(scene, { author: seat, tiles: round.tiles, steps, growing }) : [];
    });
    return inRound(round, pieces);
  },
};
