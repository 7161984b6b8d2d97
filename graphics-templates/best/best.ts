import { boardLook } from '../kinds/registry.js';
import { delayed, inRound } from '../parts/board.js';
import { BEAT } from '../engine/sprite.js';
import type { Graphic } from '../engine/scene.js';

export const best: Graphic = {
  sprites(scene) {
    const round = scene.game?.round;
    if (!round || round.kind === 'race') return [];
    return inRound(round, delayed(BEAT.best - BEAT.answers, boardLook(round.kind).best(scene, round)));
  },
};
