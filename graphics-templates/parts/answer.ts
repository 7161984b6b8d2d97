import type { Verdict } from '@dcdl/protocol';
import { centred, columns, inset, rows, type Box } from '../engine/box.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import type { Scene } from '../engine/scene.js';
import type { Author } from './answer-places.js';
import { label } from './lettering.js';
import { block, panel, verdictMark } from './plates.js';
import { LETTER_ASPECT, rack, socketAt, tile, tileLetters, type Supply } from './tiles.js';

const MOST_TILES = 14;

export interface Answer {
  author: Author;
  name: string;
  /** The length or the result announced. */
  figure?: string;
  /** Words are made of tiles that come from `supply`. Those that spell `hidden` stand out; `after` holds them back. */
  words?: { list: string[]; supply: Supply; hidden?: string; after?: number };
  /** Shown in place of words. */
  text?: { value: string; stressed?: boolean; beat?: number };
  /** A small line underneath. */
  note?: string;
  verdict?: Verdict | null;
  points?: number;
}

/** A plate with who answered, what, and how it was judged. */
export function answer(scene: Scene, place: Box, content: Answer): Sprite[] {
  const { author, note } = content;
  const narrow = place.w < 600;
  const inner = inset(place, 8);
  const [head, rest] = columns(
    inner,
    [narrow ? 150 : Math.min(place.h * 1.4, place.w * 0.18), 0],
    narrow ? 16 : place.h * 0.14,
  );
  const [beside, tail] = columns(rest, [0, narrow ? 76 : Math.min(place.h * 1.2, place.w * 0.155)], 12);
  const body = author === 'best' ? { ...rest, w: rest.w - 8 } : beside;
  const noteHeight = Math.min(inner.h * 0.3, 40);
  const tallest = Math.min(inner.h - noteHeight - 6, 112);
  const [above, below] = rows(centred(body, body.w, tallest + noteHeight + 2), [0, noteHeight], 2);
  const small = { size: below.h * 0.84, font: 'text', ink: 'muted', align: 'left', beat: BEAT.verdict } as const;
  const entrance = ({ a: 'from-left', b: 'from-right', best: 'open' } as const)[author];
  const sprites = [
    panel('plate', place, { beat: BEAT.answers, entrance }),
    ...heading(scene, head, content),
    ...said(scene, note ? above : centred(body, body.w, content.words ? tallest : body.h - 8), content),
    ...(note ? [label(scene, 'note', below, note, { ...small, data: { part: 'note' } })] : []),
    ...outcome(scene, tail, content, narrow),
  ];
  return sprites.map((sprite) => ({
    ...sprite,
    key: `${author} ${sprite.key}`,
    data: { ...sprite.data, seat: author },
  }));
}

function heading(scene: Scene, head: Box, { author, name, figure }: Answer): Sprite[] {
  const ink = author === 'best' ? 'onAccent' : 'onSeat';
  const inner = inset(head, 8, 6);
  const [top, bottom] = rows(inner, [inner.h * 0.38, 0]);
  const beat = BEAT.answers + 200;
  const large = {
    size: Math.min(bottom.h * 1.08, 96),
    font: 'figures',
    ink,
    beat,
    data: { part: 'announced' },
  } as const;
  return [
    block('head', head, author === 'best' ? 'accent' : author, { beat: beat - 80 }),
    label(scene, 'name', figure ? top : inner, name, {
      size: Math.min(head.h * (figure ? 0.27 : 0.34), 38),
      ink,
      beat,
    }),
    ...(figure ? [label(scene, 'figure', bottom, figure, large)] : []),
  ];
}

function said(scene: Scene, body: Box, { words, text }: Answer): Sprite[] {
  const letters = words?.list.map(tileLetters).filter((word) => word.length > 0) ?? [];
  const slots = letters.flatMap((word, index) => (index > 0 ? ['', ...word] : word));
  if (words && slots.length <= MOST_TILES) {
    const hidden = tileLetters(words.hidden ?? '');
    const hiddenAt = slots.join('').indexOf(hidden.join(''));
    // Every word starts at the same place, in tiles of one size, so that the longer is seen at a glance.
    const places = rack(body, Math.max(slots.length, scene.game?.rules.letters.count ?? 0), LETTER_ASPECT);
    const indent = (places[0]?.x ?? 0) - body.x;
    return places.flatMap(({ x, ...rest }, index) => {
      const [letter, place] = [slots[index], { ...rest, x: x - indent }];
      if (letter === '') return [];
      const socket = socketAt(`socket ${index}`, inset(place, 1), BEAT.answers + 160 + index * 15);
      if (letter === undefined) return socket;
      const travelling = tile(scene, `letter ${index}`, place, letter, {
        tone: hiddenAt >= 0 && index >= hiddenAt && index < hiddenAt + hidden.length ? 'accent' : 'tile',
        entrance: words.supply.take(letter) ?? 'pop',
        beat: BEAT.working + (words.after ?? 0) + index * 85,
        data: { part: 'letter' },
      });
      return [socket, travelling];
    });
  }
  const value = text?.value ?? words?.list.join(' ');
  if (!value) return [];
  return [
    label(scene, 'text', body, value, {
      size: Math.min(body.w * 0.17, body.h * 0.62, body.w < 420 ? 40 : 76),
      align: 'left',
      ink: text?.stressed ? 'accent' : 'ink',
      entrance: text?.stressed ? 'pop' : 'rise',
      beat: text?.beat ?? BEAT.working,
      data: { part: 'answer' },
    }),
  ];
}

function outcome(scene: Scene, tail: Box, { verdict, points }: Answer, stacked: boolean): Sprite[] {
  const [first, second] = stacked ? rows(tail, [0, 0]) : columns(tail, [tail.w * 0.4, 0], 6);
  const size = Math.min(first.w, first.h - 4);
  const sprites: Sprite[] = [];
  if (verdict) {
    const { accepted } = verdict;
    const staging = {
      sound: accepted ? 'right' : 'wrong',
      data: { part: 'verdict', accepted: String(accepted) },
    } as const;
    sprites.push(verdictMark('verdict', centred(points ? first : tail, size, size), accepted, staging));
  }
  if (points) {
    const lettering = { size: size * 0.95, ink: 'accent', entrance: 'pop', beat: BEAT.points } as const;
    sprites.push(
      label(scene, 'points', verdict ? second : tail, `+${points}`, { ...lettering, data: { part: 'points' } }),
    );
  }
  return sprites;
}
