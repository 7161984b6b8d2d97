import type { TemplateResult } from 'lit';
import type { Box } from './box.js';

export type Entrance = 'fade' | 'rise' | 'pop' | 'open' | 'flip' | 'from-left' | 'from-right';

export type Sound = 'tile' | 'clock' | 'gong' | 'buzzer' | 'right' | 'wrong';

/** A number that a sprite shows by a movement of its own: a score that counts, a tile that turns, a reel that rolls. */
export interface Dial {
  value: number;
  /** Where it starts as the sprite enters; by default, at its value. */
  from?: number;
  /** When this changes, it starts again from `from`. */
  subject?: string;
  beat: number;
  duration: number;
  ease: string;
  sound?: Sound;
  paint(element: HTMLElement, value: number): void;
}

/**
 * One thing on screen, as it should stand once all has settled. A graphic only lists its sprites: the compositor compares
 * two lists by `key`, and brings in, moves or takes out what differs.
 */
export interface Sprite {
  key: string;
  box: Box;
  look: TemplateResult;
  /** A box is a place to travel from. */
  entrance: Entrance | Box;
  /** Its turn in the order of events: see `BEAT`. */
  beat: number;
  /** The look is drawn at `box / zoom`, then enlarged. */
  zoom?: number;
  /** Higher ones lie over lower ones. `compose` sets it, from the order of the list. */
  layer?: number;
  /** It carries other sprites, so it leaves after them. */
  ground?: boolean;
  dial?: Dial;
  /** Draws what depends on the time itself. Returns whether it will change after `now`. */
  tick?(element: HTMLElement, now: number): boolean;
  sound?: Sound;
  /** Its `data-*` attributes. */
  data?: Record<string, string>;
}

/** The order of events in milliseconds, were a whole round to come up at once. `cueSheet` closes the gaps. */
export const BEAT = {
  panel: 0,
  content: 220,
  draw: 800,
  answers: 4000,
  working: 4400,
  verdict: 8000,
  points: 8300,
  score: 8600,
  best: 9000,
} as const;
