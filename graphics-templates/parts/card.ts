import { box, centred, columns, inset, rows, type Box } from '../engine/box.js';
import type { Sprite } from '../engine/sprite.js';
import type { Scene } from '../engine/scene.js';
import { label } from './lettering.js';
import { logo, panel } from './plates.js';

const LARGEST_ZOOM = 1.35;
export const HEADING_HEIGHT = 76;
const CARD_PADDING = 24;

interface Card {
  w: number;
  h: number;
  /** With no panel. */
  bare?: boolean;
}

/**
 * A panel that has the centre to itself. `draw` lays it out at its own size; it then stands at the foot of the picture,
 * or enlarged in the middle of a full frame.
 */
export function card({ frame, up }: Scene, { bare, ...size }: Card, draw: (inner: Box) => Sprite[]): Sprite[] {
  const overNames = up.has('opening-title') && up.has('name-straps');
  const main = { ...frame.main, h: frame.main.h - (overNames ? frame.header.h - frame.bug.h : 0) };
  const own = box(0, 0, Math.min(size.w, main.w), size.h + 2 * CARD_PADDING);
  const zoom = Math.min(frame.full ? LARGEST_ZOOM : 1, main.w / own.w, main.h / own.h);
  const middle = centred(main, own.w * zoom, own.h * zoom);
  const [x, y] = [middle.x, frame.full ? middle.y : main.y + main.h - middle.h];
  const placed = (part: Box) => box(x + part.x * zoom, y + part.y * zoom, part.w * zoom, part.h * zoom);
  return [...(bare ? [] : [panel('card', own, { lit: true })]), ...draw(inset(own, CARD_PADDING))].map((sprite) => ({
    ...sprite,
    box: placed(sprite.box),
    entrance: typeof sprite.entrance === 'string' ? sprite.entrance : placed(sprite.entrance),
    zoom,
  }));
}

/** A card's title line, and the room that is left under it. */
export function heading(scene: Scene, inner: Box, title: string, aside = ''): { sprites: Sprite[]; body: Box } {
  const [top, , body] = rows(inner, [HEADING_HEIGHT - 16, 16, 0]);
  const { full } = scene.frame;
  const [mark, name, end] = columns(top, [full ? 1 : 88, 0, aside ? 220 : 1], 16);
  const sprites = [
    ...(full ? [] : [logo(scene, mark)]),
    label(scene, 'heading', name, title, { size: 48, align: 'left', data: { part: 'title' } }),
    label(scene, 'aside', end, aside, { size: 32, font: 'text', ink: 'accent', align: 'right' }),
  ];
  return { sprites, body };
}
