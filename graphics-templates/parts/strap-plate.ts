import { columns, inset, rows, type Box } from '../engine/box.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import { takesCentre } from '../engine/precedence.js';
import type { Scene } from '../engine/scene.js';
import { label } from './lettering.js';
import { block, panel } from './plates.js';
import type { Tone } from './styles.js';

export const hasStrap = ({ up }: Scene): boolean => up.has('strap') || up.has('name-straps');

/** A strap's row: at the foot of the picture while that is free, else in the header, clear of the clock. */
export function strapRow({ frame, up }: Scene): Box {
  const { header, main, safe } = frame;
  if ([...up].some(takesCentre)) return frame.full && up.has('clock') ? columns(header, [0, header.h], 12)[0] : header;
  const foot = up.has('score-bug') ? main : safe;
  return { ...header, y: foot.y + foot.h - header.h };
}

export interface StrapPlate {
  title: string;
  subtitle: string;
  tone: Tone;
  side: 'left' | 'right';
  data: Record<'title' | 'subtitle', Record<string, string>>;
}

/** Two lines on a plate that is as wide as they need. */
export function strapPlate(scene: Scene, row: Box, { title, subtitle, tone, side, data }: StrapPlate): Sprite[] {
  const needed = Math.max(scene.type.widthOf(title, 'title', 54), scene.type.widthOf(subtitle, 'text', 30)) + 96;
  const w = Math.min(row.w, Math.max(420, Math.ceil(needed)));
  const place = { ...row, x: side === 'left' ? row.x : row.x + row.w - w, w };
  const [left, text, right] = columns(inset(place, 12), [12, 0, 12], 20);
  const [first, second] = rows(text, [60, 0]);
  return [
    panel('plate', place, { entrance: `from-${side}` }),
    block('bar', side === 'left' ? left : right, tone),
    label(scene, 'title', subtitle ? first : text, title, { size: 54, align: side, data: data.title }),
    label(scene, 'subtitle', second, subtitle, {
      size: 30,
      font: 'text',
      ink: 'muted',
      align: side,
      beat: BEAT.content + 120,
      data: data.subtitle,
    }),
  ].map((sprite) => ({ ...sprite, key: `${side} ${row.y} ${title} ${subtitle} ${sprite.key}` }));
}
