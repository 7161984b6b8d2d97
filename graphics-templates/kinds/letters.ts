import type { LettersView } from '@dcdl/protocol';
import { answer } from '../parts/answer.js';
import { wordPlace } from '../parts/answer-places.js';
import { board, boardLetters, inRound, letterSupply, roundLabel } from '../parts/board.js';
import { say, type Graphic } from '../engine/scene.js';
import type { BoardLook } from './look.js';

const MOST_WORDS = 4;
/** The lead's word is made first. */
const SECOND_WORD = 1100;

export const lettersBoard: Graphic = {
  sprites(scene) {
    const { game } = scene;
    if (game?.round?.kind !== 'letters') return [];
    const { round } = game;
    const tiles = boardLetters(scene, round.letters, Math.max(game.rules.letters.count, round.letters.length));
    return [...board(scene, say(scene, 'letters'), roundLabel(scene, round)), ...inRound(round, tiles)];
  },
};

export const letters: BoardLook<LettersView> = {
  claimPlace: ({ frame }, seat) => wordPlace(frame, seat),
  awaited: ({ frame }) => ({ words: { list: [], supply: letterSupply(frame, '') } }),

  claim({ frame }, round, claim) {
    const after = claim.seat === round.lead ? 0 : SECOND_WORD;
    return { words: { list: [claim.answer], supply: letterSupply(frame, round.letters), after }, note: claim.fault };
  },

  best(scene, { best, letters }) {
    if (!best) return [];
    const [word, ...others] = best.words;
    return answer(scene, wordPlace(scene.frame, 'best'), {
      author: 'best',
      name: say(scene, 'best'),
      figure: String(best.length),
      ...(word
        ? { words: { list: [word], supply: letterSupply(scene.frame, letters) } }
        : { text: { value: best.length > 0 ? '…' : say(scene, 'noWord') } }),
      note: others.length > 0 ? best.words.slice(0, MOST_WORDS).join('  ·  ') : undefined,
    });
  },
};
