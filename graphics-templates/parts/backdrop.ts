import type { GraphicName } from '@dcdl/protocol';
import { html } from 'lit';
import { inset } from '../engine/box.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import { isCard } from '../engine/precedence.js';
import { say, type Scene } from '../engine/scene.js';
import { label } from './lettering.js';
import { logo } from './plates.js';
import { hasStrap } from './strap-plate.js';

/** Outlines of tiles, adrift: across and down in percent, size, angle. */
const OUTLINES = [
  [-4, 44, 340, -14],
  [9, 72, 190, 12],
  [21, -9, 230, 18],
  [66, -6, 170, -20],
  [79, 50, 420, 16],
  [72, 80, 160, -9],
  [42, 58, 260, 30],
].map(
  ([x, y, size, angle]) =>
    html`<i .style=${`left:${x}%;top:${y}%;width:${size}px;height:${size}px;transform:rotate(${angle}deg)`}></i>`,
);

/** What a full-frame graphic stands on. The show's name heads it, where nothing else does. */
export function backdrop(scene: Scene, graphic: GraphicName): Sprite[] {
  const { canvas, board } = scene.frame;
  const look = html`<div class="fill backdrop">${OUTLINES}</div>`;
  const ground: Sprite = {
    key: 'ground',
    box: canvas,
    look,
    entrance: 'fade',
    beat: BEAT.panel,
    data: { part: 'backdrop' },
  };
  if (hasStrap(scene) || !isCard(graphic) || graphic === 'opening-title') return [ground];
  const name = label(scene, 'name', inset(board.title, 8, 20), say(scene, 'title'), { size: 48, align: 'left' });
  return [ground, logo(scene, board.logo), name];
}
