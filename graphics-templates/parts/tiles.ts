import { html } from 'lit';
import { box, centred, type Box } from '../engine/box.js';
import { BEAT, type Dial, type Sprite } from '../engine/sprite.js';
import type { Scene } from '../engine/scene.js';
import { styleOf, type Staging } from './plates.js';
import type { Tone } from './styles.js';

export const LETTER_ASPECT = 0.88;
export const NUMBER_ASPECT = 1.3;

/** Places for `count` tiles, as large as fit, centred; on two lines where that makes them much larger. */
export function rack(within: Box, count: number, aspect: number): Box[] {
  const heightOn = (lines: number) =>
    Math.min(within.h / (lines * 1.08 - 0.08), within.w / (Math.ceil(count / lines) * (aspect + 0.08) - 0.08));
  const lines = heightOn(2) > heightOn(1) * 1.25 ? 2 : 1;
  const h = Math.floor(heightOn(lines));
  const [w, gap, across] = [Math.floor(h * aspect), Math.floor(h * 0.08), Math.ceil(count / lines)];
  return Array.from({ length: count }, (_, index) => {
    const line = Math.floor(index / across);
    const onLine = Math.min(across, count - line * across);
    const { x, y } = centred(within, onLine * (w + gap) - gap, lines * (h + gap) - gap);
    return box(Math.round(x) + (index % across) * (w + gap), Math.round(y) + line * (h + gap), w, h);
  });
}

function face(scene: Scene, { w, h }: Box, text: string, tone: Tone) {
  const set = scene.type.set(text, { font: 'tiles', size: h * 0.72, width: w * 0.82 });
  return html`<div class="fill face tone-${tone}" .style=${`--size:${h}`}>${set}</div>`;
}

export function tile(scene: Scene, key: string, place: Box, text: string, options: Staging & { tone?: Tone }): Sprite {
  const { tone = 'tile', ...staging } = options;
  const look = face(scene, place, text, tone);
  return { key: `${key} ${text}`, box: place, look, entrance: 'flip', beat: BEAT.content, ...staging };
}

/** Where a tile may land. */
export function socketAt(key: string, place: Box, beat: number): Sprite {
  const look = html`<div class="fill socket" .style=${`--size:${place.h}`}></div>`;
  return { key, box: place, look, entrance: 'fade', beat, data: { part: 'socket' } };
}

/** Tiles that lie face down until they have a text, then turn over one at a time. */
export function turningTiles(scene: Scene, places: Box[], texts: string[], pace: number): Sprite[] {
  const flaps = scene.theme.shape.finish === 'split-flap';
  const paint = (element: HTMLElement, turned: number) => {
    const [edge, lift] = [Math.abs(Math.cos(turned * Math.PI)), 4 * turned * (1 - turned)];
    const skew = (turned < 0.5 ? -9 : 9) * lift;
    const transform = flaps ? `scaleY(${edge})` : `skewY(${skew}deg) scale(${edge},${1 + 0.12 * lift})`;
    styleOf(element, '.back', { transform, opacity: turned < 0.5 ? '1' : '0' });
    styleOf(element, '.face', { transform, opacity: turned < 0.5 ? '0' : '1' });
  };
  return places.map((place, index) => {
    const text = texts[index] ?? '';
    const turn = { beat: BEAT.draw + index * pace, duration: 440, ease: 'power1.inOut' };
    const dial: Dial = { ...turn, from: 0, value: text ? 1 : 0, subject: text, sound: 'tile', paint };
    return {
      key: `tile ${index}`,
      box: place,
      look: html`<div class="fill back" .style=${`--size:${place.h}`}></div>
        ${face(scene, place, text, 'tile')}`,
      entrance: 'flip',
      beat: BEAT.content + index * 30,
      dial,
      data: { part: 'tile' },
    };
  });
}

/** One letter a tile, as the game counts them: no accents, no hyphens, and two tiles for Œ and Æ. */
export function tileLetters(word: string): string[] {
  const plain = word.toUpperCase().replace(/Œ/g, 'OE').replace(/Æ/g, 'AE').normalize('NFD');
  return plain.match(/[\p{L}\p{N}]/gu) ?? [];
}

/** Tiles on the board, or in a calculation, that an answer can take: each of them once. */
export class Supply {
  private readonly left: { text: string; place: Box }[];

  constructor(texts: string[] = [], places: Box[] = []) {
    this.left = places.map((place, index) => ({ text: texts[index] ?? '', place }));
  }

  add(text: string, place: Box): void {
    this.left.unshift({ text, place });
  }

  take(text: string): Box | undefined {
    const index = this.left.findIndex((candidate) => candidate.text === text);
    return index < 0 ? undefined : this.left.splice(index, 1)[0]?.place;
  }
}
