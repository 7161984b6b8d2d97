import { board, boardNumbers, inRound, roundLabel } from '../parts/board.js';
import { say, type Graphic } from '../stage/scene.js';

export const numbersBoard: Graphic = {
  pieces(scene) {
    const round = scene.game?.round;
    if (round?.kind !== 'numbers') return [];
    const draw = boardNumbers(scene, round.tiles, round.target);
    return [...board(scene, say(scene, 'numbers'), roundLabel(scene, round)), ...inRound(round, draw)];
  },
};
