import type { Step } from '@dcdl/protocol';
import { SIGNS } from '@dcdl/solver';
import { html } from 'lit';
import { centred, columns, inset, rows, type Box } from '../engine/box.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import type { Scene } from '../engine/scene.js';
import { numbersPlace, workingMetrics, type Author } from './answer-places.js';
import { label } from './lettering.js';
import { panel, styleOf } from './plates.js';
import { rack, Supply, tile } from './tiles.js';

const LINE_BEATS = 700;

export interface Working {
  author: Author;
  tiles: number[];
  steps: Step[];
  /** It is being played one line at a time, so it has room for them all from the start. */
  growing?: boolean;
}

/** A calculation: on each line two tiles leave their places, and a new one is dealt. */
export function working(scene: Scene, { author, tiles, steps, growing }: Working): Sprite[] {
  const metrics = workingMetrics(scene.frame);
  const place = numbersPlace(scene, author).working(growing ? tiles.length - 1 : steps.length);
  const [top, lines] = rows(inset(place, metrics.padding), [metrics.rack, 0]);
  const width = Math.min(lines.w - 16, 490);
  const places = rack(centred(top, width, top.h - 8), tiles.length, 1.8);
  const supply = new Supply(tiles.map(String), places);
  const tone = author === 'best' ? 'accent' : author;
  const spentAt = new Map<Box, number>();

  const written = steps.map((step, index) => {
    const beat = BEAT.working + 200 + index * LINE_BEATS;
    const line = { ...lines, y: lines.y + index * metrics.line + 7, h: metrics.line - 7 };
    const [left, sign, right, equals, result] = columns(centred(line, width), [0, 52, 0, 52, 136]);
    const operand = (side: string, at: Box, value: number, turn: number) => {
      const source = supply.take(String(value));
      if (source) spentAt.set(source, turn);
      return tile(scene, `${side} ${index}`, at, String(value), { entrance: source ?? 'pop', beat: turn });
    };
    const sprites = [
      operand('left', left, step.left, beat),
      operand('right', right, step.right, beat + 90),
      label(scene, `sign ${index}`, sign, SIGNS[step.op], { size: 44, beat: beat + 300, entrance: 'pop' }),
      label(scene, `equals ${index}`, equals, '=', { size: 44, ink: 'muted', beat: beat + 400, entrance: 'pop' }),
    ];
    supply.add(String(step.result), result);
    return { sprites, result, value: step.result, beat: beat + 480 };
  });

  /** A tile that is used leaves its number behind, in an empty socket. */
  const consumable = (sprite: Sprite, value: number, ink: string): Sprite => {
    const beat = spentAt.get(sprite.box);
    const number = scene.type.set(String(value), {
      font: 'tiles',
      size: sprite.box.h * 0.72,
      width: sprite.box.w * 0.82,
    });
    const paint = (element: HTMLElement, spent: number) => styleOf(element, '.face', { opacity: String(1 - spent) });
    return {
      ...sprite,
      look: html`<div class="fill ghost" .style=${`color:var(--${ink})`}>${number}</div>
        ${sprite.look}`,
      dial: { from: 0, value: beat ? 1 : 0, beat: beat ?? sprite.beat, duration: 80, ease: 'none', paint },
    };
  };
  const stock = places.map((at, index) => {
    const [value = 0, beat] = [tiles[index], BEAT.answers + 200 + index * 25];
    return consumable(tile(scene, `stock ${index}`, at, String(value), { beat }), value, 'muted');
  });
  const dealt = written.map(({ result, value, beat }, index) => {
    const staging = { tone, beat, sound: 'tile', data: { part: 'result' } } as const;
    return consumable(tile(scene, `result ${index}`, result, String(value), staging), value, tone);
  });
  return [
    panel('working', place, { beat: BEAT.answers }),
    ...stock,
    ...dealt,
    ...written.flatMap(({ sprites }) => sprites),
  ].map((sprite) => ({ ...sprite, key: `${author} ${sprite.key}`, data: { ...sprite.data, seat: author } }));
}

/** The operations in a calculation written out as text. */
export function readSteps(text: string): Step[] {
  const operations: Record<string, Step['op']> = { '+': '+', '-': '-', '−': '-', '/': '/', '÷': '/', ':': '/' };
  return [...text.matchAll(/(\d+)\s*([-+−*×x/÷:])\s*(\d+)\s*=\s*(\d+)/gi)].slice(0, 5).map((found) => ({
    left: Number(found[1]),
    op: operations[found[2] ?? ''] ?? '*',
    right: Number(found[3]),
    result: Number(found[4]),
  }));
}
