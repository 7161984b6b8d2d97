import { html } from 'lit';
import { columns, inset } from '../stage/box.js';
import { BEAT, type Piece } from '../stage/piece.js';
import { say, type Scene } from '../stage/scene.js';
import { label } from './lettering.js';
import { logo } from './plates.js';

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

/** What a full-frame graphic stands on, with the show's name unless a strap or the title is there. */
export function backdrop(scene: Scene): Piece[] {
  const { frame, up } = scene;
  const look = html`<div class="fill backdrop">${OUTLINES}</div>`;
  const ground: Piece = { key: 'ground', box: frame.canvas, look, entrance: 'fade', beat: BEAT.panel };
  if (up.has('strap') || up.has('name-straps') || up.has('opening-title')) return [ground];
  const [mark, name] = columns(inset(frame.header, 0, 14), [128, 0, 140], 20);
  return [ground, logo(scene, mark), label(scene, 'name', name, say(scene, 'title'), { size: 44, align: 'left' })];
}
