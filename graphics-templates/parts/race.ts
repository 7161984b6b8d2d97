import { otherSeat, type GameView, type Prompt, type RaceView, type Theme } from '@dcdl/protocol';
import { centred, columns, inset, type Box } from '../stage/box.js';
import { band, GAP } from '../stage/frame.js';
import { BEAT, type Piece } from '../stage/piece.js';
import { say, type Graphic, type Scene } from '../stage/scene.js';
import { answer, type Answer } from './answer.js';
import { numbersPlace, wordPlace, type Author } from './answer-places.js';
import { board, boardLetters, boardNumbers, delayed, inRound, letterSupply, roundLabel } from './board.js';
import { label } from './lettering.js';
import { block, panel } from './plates.js';
import { readSteps, working } from './working.js';

const HINT_HEIGHT = 64;
/** Contestants race from the first instant, so their tiles turn almost as one. */
const RACE_PACE = 35;

/** A duel, a sprint problem or a tie-break: the question, who buzzed, the verdict and the solution. */
export function race(title: keyof Theme['words']): Graphic {
  return {
    pieces(scene) {
      const { game } = scene;
      if (game?.round?.kind !== 'race') return [];
      const { round } = game;
      const subtitle = round.stake === 'tie-break' ? `${game.total.a} – ${game.total.b}` : roundLabel(scene, round);
      const parts = [...question(scene, game, round), ...buzz(scene, game, round), ...solution(scene, round)];
      return [...board(scene, say(scene, title), subtitle), ...inRound(round, parts)];
    },
  };
}

const themeOf = (prompt: Prompt | null) => (prompt && 'theme' in prompt ? prompt.theme : '');

function question(scene: Scene, game: GameView, { prompt, questionKind, phase, turn }: RaceView): Piece[] {
  const line = (text: string, size: number) => {
    const { rack } = scene.frame.board;
    const lettering = { size, entrance: 'flip', beat: BEAT.content + 80, data: { part: 'question' } } as const;
    return [block('screen', rack, 'well'), label(scene, 'question', inset(rack, 24, 6), text, lettering)];
  };
  if (phase === 'choosing' || !questionKind) {
    return line(turn ? say(scene, 'choosing', { name: game.contestants[turn].name }) : '?', 56);
  }
  switch (questionKind) {
    case 'duel-spelling':
      return line(say(scene, 'listen'), 60);
    case 'duel-mental':
      return line(prompt?.kind === questionKind ? prompt.expression : '?', 88);
    case 'sprint-numbers':
      return prompt?.kind === questionKind
        ? boardNumbers(scene, prompt.tiles, prompt.target, RACE_PACE)
        : boardNumbers(scene, [], null);
    default: {
      const letters = prompt && 'letters' in prompt ? prompt.letters : '';
      const count = letters.length || (questionKind === 'sprint-letters' ? game.rules.letters.count : 10);
      return [...boardLetters(scene, letters, count, RACE_PACE), ...hint(scene, themeOf(prompt))];
    }
  }
}

function hint(scene: Scene, theme: string): Piece[] {
  if (!theme) return [];
  const row = band(scene.frame, 0, HINT_HEIGHT);
  const place = centred(row, Math.min(row.w, scene.type.widthOf(theme, 'title', 38) + 230));
  const [head, body] = columns(inset(place, 7), [150, 0]);
  return delayed(BEAT.draw, [
    panel('hint', place),
    block('hint head', head, 'accent'),
    label(scene, 'hint name', inset(head, 8, 2), say(scene, 'theme'), { size: 30, ink: 'onAccent' }),
    label(scene, 'hint', inset(body, 20, 0), theme, { size: 38, data: { part: 'theme' } }),
  ]);
}

/** The first to buzz has one place, and the solution the other. */
function placeOf(scene: Scene, round: RaceView, author: Author): Box {
  const { frame } = scene;
  if (round.questionKind === 'sprint-numbers') return numbersPlace(scene, author).plate;
  const offset = themeOf(round.prompt) ? HINT_HEIGHT + GAP : 0;
  if (!frame.full && !frame.tall) {
    const place = wordPlace(frame, author === 'best' ? otherSeat(round.first ?? 'a') : author, offset);
    return round.first ? place : centred(band(frame, offset, place.h), place.w);
  }
  return wordPlace(frame, (author === 'best' && round.first !== null) === frame.full ? 'b' : 'a', offset);
}

function buzz(scene: Scene, game: GameView, round: RaceView): Piece[] {
  const { first, verdict, points } = round;
  if (!first) return [];
  const ruling = verdict ? (verdict.accepted ? 'rightAnswer' : 'wrongAnswer') : 'buzzed';
  const typed = round.questionKind === 'sprint-numbers' ? null : round.answer;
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
  const pieces = answer(scene, placeOf(scene, round, first), content);
  return pieces.map((piece) => (piece.beat < BEAT.verdict ? (delayed(-BEAT.answers, [piece])[0] ?? piece) : piece));
}

function solution(scene: Scene, round: RaceView): Piece[] {
  const { prompt, solution: lines } = round;
  if (!prompt || !lines?.length) return [];
  const plate = (content: Partial<Answer>) =>
    answer(scene, placeOf(scene, round, 'best'), { author: 'best', name: say(scene, 'solution'), ...content });
  const later = (pieces: Piece[]) => delayed(BEAT.best - BEAT.answers, pieces);
  if (prompt.kind === 'sprint-numbers') {
    const steps = readSteps(lines.join(';'));
    const text = { value: say(scene, 'exact'), stressed: true };
    return later([
      ...plate({ figure: String(prompt.target), text }),
      ...working(scene, { author: 'best', tiles: prompt.tiles, steps }),
    ]);
  }
  if (!('letters' in prompt)) return later(plate({ text: { value: lines.join(' '), stressed: true } }));
  const nested = prompt.kind === 'duel-nested';
  const supply = letterSupply(scene.frame, prompt.letters);
  return later(
    plate({ words: nested ? { list: lines.slice(0, 1), hidden: lines[1], supply } : { list: lines, supply } }),
  );
}
