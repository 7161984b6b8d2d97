import { html, nothing } from 'lit';
import type { Box } from '../engine/box.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import type { Scene } from '../engine/scene.js';
import type { Tone } from './styles.js';

/** What a graphic may choose about any sprite. */
export type Staging = Partial<Pick<Sprite, 'entrance' | 'beat' | 'data' | 'sound'>>;

export function styleOf(element: HTMLElement, selector: string, style: Partial<CSSStyleDeclaration>): void {
  Object.assign(element.querySelector<HTMLElement>(selector)?.style ?? {}, style);
}

interface Panel extends Staging {
  tone?: Tone;
  /** The main panel of a picture has a line of light along its edges. */
  lit?: boolean;
}

/** The ground of a graphic. A light sweeps over it as it opens. */
export function panel(key: string, box: Box, { tone = 'panel', lit, ...staging }: Panel = {}): Sprite {
  const beat = staging.beat ?? BEAT.panel;
  const paint = (element: HTMLElement, swept: number) =>
    styleOf(element, '.sheen', { opacity: swept % 1 ? '1' : '0', transform: `translateX(${(swept - 0.5) * 140}%)` });
  return {
    key: `${key} ${tone}`,
    box,
    look: html`<div class="fill panel tone-${tone} ${lit ? 'lit' : ''}"><div class="sheen"></div></div>`,
    entrance: 'open',
    ground: true,
    dial: { from: 0, value: 1, beat: beat + 120, duration: 900, ease: 'power1.inOut', paint },
    ...staging,
    beat,
  };
}

/** A patch of colour on a panel. */
export function block(key: string, box: Box, tone: Tone, staging: Staging = {}): Sprite {
  const look = html`<div class="fill block tone-${tone}"></div>`;
  return { key: `${key} ${tone}`, box, look, entrance: 'flip', beat: BEAT.content - 60, ...staging };
}

export function verdictMark(key: string, box: Box, accepted: boolean, staging: Staging = {}): Sprite {
  const verdict = accepted ? 'right' : 'wrong';
  const path = accepted ? 'M4.5 12.5l5 5.5 10-11.5' : 'M6 6l12 12M18 6L6 18';
  const look = html`<div class="fill disc tone-${verdict}">
    <svg class="icon" viewBox="0 0 24 24"><path d=${path} /></svg>
  </div>`;
  return { key: `${key} ${verdict}`, box, look, entrance: 'pop', beat: BEAT.verdict, ...staging };
}

export function logo({ theme }: Scene, box: Box, staging: Staging = {}): Sprite {
  const source = theme.files[theme.logo ?? ''];
  const look = html`${source ? html`<img class="picture" alt="" src=${source} />` : nothing}`;
  return { key: 'logo', box, look, entrance: 'pop', beat: BEAT.content, data: { part: 'logo' }, ...staging };
}
