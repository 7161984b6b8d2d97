import { board, boardLetters, inRound, roundLabel } from '../parts/board.js';
import { say, type Graphic } from '../stage/scene.js';

export const lettersBoard: Graphic = {
  pieces(scene) {
    const { game } = scene;
    if (game?.round?.kind !== 'letters') return [];
    const { round } = game;
    const tiles = boardLetters(scene, round.letters, Math.max(game.rules.letters.count, round.letters.length));
    return [...board(scene, say(scene, 'letters'), roundLabel(scene, round)), ...inRound(round, tiles)];
  },
};
