import { boardLetters, delayed, letterSupply } from '../parts/board.js';
import { label } from '../parts/lettering.js';
import { block, panel } from '../parts/plates.js';
import { racePlace, RACE_PACE } from '../parts/question.js';
import { centred, columns, inset } from '../engine/box.js';
import { band, GAP } from '../engine/frame.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import { say, type Scene } from '../engine/scene.js';
import type { QuestionLook } from './look.js';

const HINT_HEIGHT = 64;
const DUEL_LETTERS = 10;

/** Two words on a theme, which use every letter between them. */
export const duelClassic: QuestionLook<'duel-classic' | 'duel-nested'> = {
  question(scene, prompt) {
    const { letters = '', theme = '' } = prompt ?? {};
    return [...boardLetters(scene, letters, letters.length || DUEL_LETTERS, RACE_PACE), ...hint(scene, theme)];
  },
  answerPlace: ({ frame }, { prompt, first }, author) =>
    racePlace(frame, first, author, prompt?.theme ? HINT_HEIGHT + GAP : 0),
  solution: ({ frame }, { letters }, list) => ({ plate: { words: { list, supply: letterSupply(frame, letters) } } }),
};

/** A long word, and a second one that stands out inside it. */
export const duelNested: QuestionLook<'duel-nested'> = {
  ...duelClassic,
  solution: ({ frame }, { letters }, words) => ({
    plate: { words: { list: words.slice(0, 1), hidden: words[1], supply: letterSupply(frame, letters) } },
  }),
};

function hint(scene: Scene, theme: string): Sprite[] {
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
