import type {} from 'gsap';
import type { TemplateResult } from 'lit';
import type { Scene } from './scene.js';

export type Timeline = gsap.core.Timeline;

export interface Change {
  scene: Scene;
  before: Scene | null;
}

/**
 * Tweens by selector, in order. Each entry is called with the elements that this picture added to the markup, if there
 * are any. So one timeline serves a graphic's entrance and all its updates. The CSS is the state of rest: tween `from`.
 */
export type Entrance = Record<string, (timeline: Timeline, added: HTMLElement[], change: Change) => unknown>;

export interface Drawing {
  markup: TemplateResult;
  /** When this changes, the graphic leaves and enters again. */
  subject?: string;
  /** Draws what depends on the time itself. Returns whether it will change after `now`. */
  tick?(root: HTMLElement, now: number): boolean;
}

export interface Template {
  styles?: string;
  /** Null when the picture lacks what this graphic shows. */
  draw(scene: Scene): Drawing | null;
  enter: Entrance;
  /** By default it sinks a little and fades. */
  exit?(timeline: Timeline, root: HTMLElement): unknown;
}
