import type { FinalView } from '@dcdl/protocol';
import { board, boardLetters, letterPlaces } from '../parts/board.js';
import { counter, label } from '../parts/lettering.js';
import { block, panel, verdictMark } from '../parts/plates.js';
import { tile } from '../parts/tiles.js';
import { cell, centred, columns, inset, rows, type Box } from '../engine/box.js';
import { band, GAP } from '../engine/frame.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import { say, type Graphic, type Scene } from '../engine/scene.js';

const BAR_HEIGHT = 76;
/** The clock is running, so each draw turns almost at once. */
const PACE = 25;

/** The draw in play. Once all is over, how many were solved. */
function current(scene: Scene, { draws, current, phase }: FinalView, count: number): Sprite[] {
  const { rack } = scene.frame.board;
  if (phase !== 'over') {
    const letters = draws[current ?? -1]?.letters;
    if (!letters) return boardLetters(scene, '', count);
    return letterPlaces(scene.frame, letters.length).map((place, index) =>
      tile(scene, `draw ${current} ${index}`, place, letters.charAt(index), {
        beat: BEAT.content + index * PACE,
        data: { part: 'tile' },
      }),
    );
  }
  const summary = say(scene, 'solved', { n: draws.filter(({ solved }) => solved).length, count: draws.length });
  return [block('screen', rack, 'well'), label(scene, 'summary', inset(rack, 24, 6), summary, { size: 72 })];
}

/** What is asked, the last wrong word, and the euros. */
function bar(scene: Scene, final: FinalView): Sprite[] {
  const place = band(scene.frame, 0, BAR_HEIGHT);
  const [asked, tried, purse] = columns(inset(place, 8), [0, 0, 230], 16);
  const length = final.draws[final.current ?? -1]?.length;
  const [mark, word] = columns(tried, [44, 0], 12);
  const wanted = length && final.phase === 'playing' ? say(scene, 'wanted', { n: length }) : say(scene, 'prize');
  const money = (n: number) => say(scene, 'money', { n });
  const miss = final.miss && [
    verdictMark(`miss ${final.miss.word}`, centred(mark, 44, 44), false, { beat: BEAT.content, sound: 'wrong' }),
    label(scene, 'miss', word, final.miss.word.toUpperCase(), { size: 40, align: 'left', data: { part: 'miss' } }),
  ];
  return [
    panel('bar', place),
    label(scene, 'wanted', inset(asked, 16, 0), wanted, { size: 40, align: 'left' }),
    ...(miss ?? []),
    block('purse', purse, 'accent'),
    counter(scene, 'euros', inset(purse, 12, 0), final.euros, {
      size: 52,
      ink: 'onAccent',
      word: money,
      countsAt: BEAT.content,
      data: { part: 'euros' },
    }),
  ];
}

function draw(scene: Scene, place: Box, final: FinalView, index: number): Sprite[] {
  const { length = null, word = null, solved = false } = final.draws[index] ?? {};
  const playing = final.phase === 'playing' && index === final.current;
  const ink = solved ? 'onVerdict' : playing ? 'onAccent' : length ? 'ink' : 'muted';
  const beat = BEAT.content + index * 15;
  const inner = inset(place, 10, 6);
  const abreast = place.w > 400;
  const [first, second] = abreast ? columns(inner, [100, 0], 8) : rows(inner, [0, 0]);
  // Until it is found, a word is one dot for each letter.
  const text = word?.toUpperCase() ?? '•'.repeat(length ?? 0);
  const figure = { size: Math.min(first.h * (abreast ? 0.6 : 0.95), 68), font: 'figures', ink, beat } as const;
  const lettering = { size: Math.min(second.h * 0.8, 56), ink, beat, align: abreast ? 'left' : 'centre' } as const;
  return [
    block('cell', place, solved ? 'right' : playing ? 'accent' : 'well', { beat, sound: solved ? 'right' : undefined }),
    label(scene, `length ${ink}`, length ? first : inner, String(length ?? '?'), figure),
    ...(text ? [label(scene, `word ${ink}`, second, text, { ...lettering, data: word ? { part: 'word' } : {} })] : []),
  ].map((sprite) => ({ ...sprite, key: `${index} ${sprite.key}`, data: { ...sprite.data, draw: String(index + 1) } }));
}

export const final: Graphic = {
  sprites(scene) {
    const { game, frame } = scene;
    if (!game?.final) return [];
    const view = game.final;
    const down = frame.full || frame.tall ? Math.ceil(view.draws.length / (view.draws.length > 9 ? 4 : 3)) : 1;
    const grid = { across: Math.ceil(view.draws.length / down), down, gap: 10 };
    const place = band(frame, BAR_HEIGHT + GAP, 14 + down * (frame.full ? (frame.tall ? 260 : 136) : 94));
    return [
      ...board(scene, say(scene, 'final'), game.contestants[view.seat].name),
      ...current(scene, view, game.rules.letters.count),
      ...bar(scene, view),
      panel('draws', place),
      ...view.draws.flatMap((_, index) => draw(scene, cell(inset(place, 12), index, grid), view, index)),
    ];
  },
};
