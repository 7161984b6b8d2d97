import { AnimatedSprite, type Cue, type Timing } from './animated-sprite.js';
import { overlaps } from './box.js';
import { cueSheet } from './cue-sheet.js';
import { EXIT } from './entrances.js';
import type { Sprite } from './sprite.js';

/**
 * Every sprite that is on screen or on its way out. An output that shows one graphic alone still times them all, so that
 * layered outputs move as one.
 */
export class DisplayList {
  private readonly animations = new Map<string, AnimatedSprite>();
  private shown: AnimatedSprite[] = [];

  constructor(
    private readonly canvas: HTMLElement,
    private readonly isShown: (sprite: Sprite) => boolean,
  ) {}

  /** Forgets the past, and stands these sprites in their places. */
  settle(sprites: Sprite[]): void {
    for (const animation of this.animations.values()) animation.remove();
    this.animations.clear();
    for (const sprite of sprites) this.animations.set(sprite.key, new AnimatedSprite(sprite, null));
    this.listShown();
  }

  /** Plans the way from what is on screen at `at` to these sprites. */
  change(sprites: Sprite[], at: number): void {
    const wanted = new Set(sprites.map(({ key }) => key));
    for (const [key, animation] of this.animations) {
      if (!wanted.has(key)) animation.leave(at);
      if (!animation.leaving || animation.settledAt > at) continue;
      animation.remove();
      this.animations.delete(key);
    }
    const timing = this.timing(sprites, at);
    for (const sprite of sprites) {
      const animation = this.animations.get(sprite.key);
      if (animation) animation.become(sprite, timing);
      else this.animations.set(sprite.key, new AnimatedSprite(sprite, timing));
    }
    this.listShown();
  }

  seek(now: number): number | null {
    let next = Infinity;
    for (const animation of this.shown) next = Math.min(next, animation.seek(now, this.canvas));
    return next === Infinity ? null : next;
  }

  settledAt(): number {
    return Math.max(...this.shown.map((animation) => animation.settledAt));
  }

  /** The sounds that go with movements, from `now` on. */
  cues(now: number): Cue[] {
    const bookings = this.shown.flatMap((animation) => animation.bookings(now));
    return bookings.flatMap(({ sound, start }) => (sound ? [{ sound, at: start }] : []));
  }

  private listShown(): void {
    this.shown = [...this.animations.values()].filter((animation) => this.isShown(animation.sprite));
  }

  private timing(sprites: Sprite[], at: number): Timing {
    const animations = [...this.animations.values()];
    const entering = sprites.filter(({ key }) => !this.animations.has(key));
    const turning = sprites.filter(
      (sprite) => this.animations.get(sprite.key)?.dialChanges(sprite) ?? sprite.dial?.from !== undefined,
    );
    const beats = [...entering.map(({ beat }) => beat), ...turning.flatMap(({ dial }) => dial?.beat ?? [])];
    const inTheWay = animations.filter(
      ({ leaving, sprite }) => leaving && entering.some(({ box }) => overlaps(box, sprite.box)),
    );
    const start = Math.max(at, ...inTheWay.map((animation) => animation.settledAt - EXIT.duration / 4));
    const waiting = animations.flatMap((animation) => animation.bookings(at));
    return { at, startOf: cueSheet(beats, start, waiting) };
  }
}
