import type { LettersView, NumbersView } from '@dcdl/protocol';
import { nearness } from '../claims/claims.js';
import { answer } from '../parts/answer.js';
import { numbersPlace, wordPlace } from '../parts/answer-places.js';
import { delayed, inRound, letterSupply } from '../parts/board.js';
import { working } from '../parts/working.js';
import { BEAT, type Piece } from '../stage/piece.js';
import { say, type Graphic, type Scene } from '../stage/scene.js';

const MOST_WORDS = 4;

function bestWord(scene: Scene, { best, letters }: LettersView): Piece[] {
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
}

function bestResult(scene: Scene, { best, tiles, target }: NumbersView): Piece[] {
  if (!best || target === null) return [];
  const content = { name: say(scene, 'best'), figure: String(best.best), text: nearness(scene, best.best, target) };
  return [
    ...answer(scene, numbersPlace(scene, 'best').plate, { author: 'best', ...content }),
    ...(best.steps.length > 0 ? working(scene, { author: 'best', tiles, steps: best.steps }) : []),
  ];
}

export const best: Graphic = {
  pieces(scene) {
    const round = scene.game?.round;
    if (!round || round.kind === 'race') return [];
    const pieces = round.kind === 'letters' ? bestWord(scene, round) : bestResult(scene, round);
    return inRound(round, delayed(BEAT.best - BEAT.answers, pieces));
  },
};
