import { otherSeat, type GameView, type RaceKind, type RaceView, type Theme } from '@dcdl/protocol';
import type { QuestionLook } from '../kinds/look.js';
import { questionLook } from '../kinds/registry.js';
import { answer, type Answer } from '../parts/answer.js';
import { board, delayed, inRound, roundLabel } from '../parts/board.js';
import { questionLine } from '../parts/question.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import { say, type Graphic, type Scene } from '../engine/scene.js';

/** A duel, a sprint problem or a tie-break: the question, who buzzed, the verdict and the solution. */
export function race(title: keyof Theme['words']): Graphic {
  return {
    sprites(scene) {
      const { game } = scene;
      if (game?.round?.kind !== 'race') return [];
      const { round } = game;
      const subtitle = round.stake === 'tie-break' ? `${game.total.a} – ${game.total.b}` : roundLabel(scene, round);
      return [...board(scene, say(scene, title), subtitle), ...inRound(round, parts(scene, game, round))];
    },
  };
}

function parts(scene: Scene, game: GameView, round: RaceView): Sprite[] {
  const { prompt, phase, turn } = round;
  const kind = prompt?.kind ?? round.questionKind;
  if (phase === 'choosing' || !kind)
    return questionLine(scene, turn ? say(scene, 'choosing', { name: game.contestants[turn].name }) : '?', 56);
  const look = questionLook(kind);
  return [...look.question(scene, prompt, game), ...buzz(scene, game, round, look), ...solution(scene, round, look)];
}

function buzz(scene: Scene, game: GameView, round: RaceView, look: QuestionLook<RaceKind>): Sprite[] {
  const { first, verdict, points } = round;
  if (!first) return [];
  const ruling = verdict ? (verdict.accepted ? 'rightAnswer' : 'wrongAnswer') : 'buzzed';
  const typed = look.hidesTypedAnswer ? null : round.answer;
  const other = otherSeat(first);
  const content: Answer = {
    author: first,
    name: game.contestants[first].name,
    text: { value: typed || say(scene, ruling), beat: BEAT.answers + 200 },
    note: points?.[other] ? `${game.contestants[other].name} +${points[other]}` : undefined,
    verdict,
    points: points?.[first],
  };
  // A buzz is shown at once, even while the question is still coming up.
  const sprites = answer(scene, look.answerPlace(scene, round, first), content);
  return sprites.map((sprite) =>
    sprite.beat < BEAT.verdict ? (delayed(-BEAT.answers, [sprite])[0] ?? sprite) : sprite,
  );
}

function solution(scene: Scene, round: RaceView, look: QuestionLook<RaceKind>): Sprite[] {
  const { prompt, solution: lines } = round;
  if (!prompt || !lines?.length) return [];
  const { plate, beside = [] } = look.solution(scene, prompt, lines);
  const content: Answer = { author: 'best', name: say(scene, 'solution'), ...plate };
  return delayed(BEAT.best - BEAT.answers, [
    ...answer(scene, look.answerPlace(scene, round, 'best'), content),
    ...beside,
  ]);
}
