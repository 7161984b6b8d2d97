import type { Theme } from '@dcdl/protocol';
import { html } from 'lit';
import type { Box } from '../engine/box.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import type { Scene } from '../engine/scene.js';
import type { FontRole } from '../engine/typesetter.js';
import type { Staging } from './plates.js';

export interface Lettering extends Staging {
  size: number;
  font?: FontRole;
  ink?: keyof Theme['colours'];
  align?: 'left' | 'centre' | 'right';
}

/** A text that fits its box. A new text is a new sprite, so the old one leaves before it. */
export function label(scene: Scene, key: string, box: Box, text: string, lettering: Lettering): Sprite {
  const { size, font = 'title', ink = 'ink', align = 'centre', ...staging } = lettering;
  const set = scene.type.set(text, { font, size, width: box.w, height: box.h });
  const look = html`<div class="fill ${align}" .style=${`color:var(--${ink})`}>${set}</div>`;
  return { key: `${key} ${text}`, box, look, entrance: 'rise', beat: BEAT.content, ...staging };
}

interface Counting extends Lettering {
  /** Counts up from here as it enters. */
  from?: number;
  /** When a change is counted. */
  countsAt?: number;
  word?: (value: number) => string;
}

/** A number that counts its way to each new value. */
export function counter(scene: Scene, key: string, box: Box, value: number, counting: Counting): Sprite {
  const { size, font = 'figures', ink = 'ink', align = 'centre', from, countsAt, word = String, ...staging } = counting;
  const fitted = scene.type.sizeFor(word(value).replace(/\d/g, '0'), { font, size, width: box.w });
  const look = html`<div class="fill ${align}" .style=${`color:var(--${ink})`}>
    <span class="type ${font}" .style=${`font-size:${fitted}px`}></span>
  </div>`;
  const paint = (element: HTMLElement, shown: number) => write(element, '.type', word(Math.round(shown)));
  const dial = { value, from, beat: countsAt ?? BEAT.score, duration: 900, ease: 'power1.out', paint };
  return { key, box, look, entrance: 'rise', beat: BEAT.content, dial, ...staging };
}

/** For an element that its template leaves empty. */
export function write(element: Element, selector: string, text: string): void {
  const target = element.querySelector(selector);
  if (target && target.textContent !== text) target.textContent = text;
}
