import { html } from 'lit';
import type { Box } from '../engine/box.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import type { Scene } from '../engine/scene.js';
import { write } from './lettering.js';
import { styleOf } from './plates.js';

/** The target, on reels that spin and come to rest from left to right. */
export function target(scene: Scene, box: Box, value: number | null, pace: number): Sprite {
  const digits = [...String(value ?? '???')];
  const size = scene.type.sizeFor('0'.repeat(digits.length), {
    font: 'figures',
    size: box.h * 0.84,
    width: box.w * 0.8,
  });
  const pitch = scene.type.widthOf('0', 'figures', size);
  const figure = (place: string) => html`<div class="fill ${place}"><span class="type figures"></span></div>`;
  const reels = digits.map(() => html`<div class="reel">${figure('upper')}${figure('lower')}</div>`);
  const style = `font-size:${size}px;padding:0 ${(box.w - pitch * digits.length) / 2}px`;

  const paint = (element: HTMLElement, rolled: number) =>
    element.querySelectorAll<HTMLElement>('.reel').forEach((reel, index) => {
      const turns = 9 + 5 * index;
      const stopsAt = 1 - 0.2 * (digits.length - 1 - index);
      const left = value === null ? 0 : turns * Math.max(0, 1 - rolled / stopsAt) ** 2.6;
      const [passed, part] = [Math.floor(left), left % 1];
      const digitAt = (steps: number) =>
        value === null || steps >= turns ? '?' : String((Number(digits[index]) + 100 - steps) % 10);
      write(reel, '.upper .type', digitAt(passed));
      write(reel, '.lower .type', part ? digitAt(passed + 1) : '');
      styleOf(reel, '.upper', { transform: `translateY(${-part * 100}%)` });
      styleOf(reel, '.lower', { transform: `translateY(${(1 - part) * 100}%)` });
    });

  const roll = { beat: BEAT.draw + 7 * pace, duration: 500 + 7 * pace, ease: 'none' };
  return {
    key: 'target',
    box,
    look: html`<div class="fill block tone-accent" .style=${style}>${reels}</div>`,
    entrance: 'flip',
    beat: BEAT.content + 200,
    dial: { ...roll, from: 0, value: value === null ? 0 : 1, subject: String(value), sound: 'tile', paint },
    data: { part: 'target', value: String(value ?? '') },
  };
}
