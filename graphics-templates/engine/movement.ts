import { gsap } from 'gsap';
import { SOUNDS, type Cue } from './cues.js';
import type { Timeline } from './template.js';

// Without a GPU, a layer for each moving tile costs more than it saves.
gsap.config({ force3D: false });

/** Timelines are sought and never played, and GSAP's own frame loop would keep an idle page at work. */
export const stopTicker = (): void => gsap.ticker.sleep();

/** A paused GSAP timeline, pinned to an instant of the server's clock. */
export class Movement {
  readonly end: number;
  private cleared: { style: CSSStyleDeclaration; transform: string; opacity: string }[] = [];
  private readonly timeline = gsap.timeline({
    paused: true,
    defaults: { duration: 0.4, ease: 'power3.out', lazy: false },
  });

  constructor(
    readonly start: number,
    build: (timeline: Timeline) => void,
  ) {
    build(this.timeline);
    this.end = start + this.timeline.duration() * 1000;
  }

  seek(now: number): void {
    // Rounding must not leave it a hair short of its end.
    if (now >= this.end) this.timeline.progress(1);
    else this.timeline.time(Math.max(0, now - this.start) / 1000);
  }

  /** Hands its elements back to the stylesheet, as on a page that never saw them move. */
  clearStyles(): void {
    const targets = this.tweens.flatMap((tween) => tween.targets<HTMLElement>());
    this.cleared = targets.map(({ style }) => ({ style, transform: style.transform, opacity: style.opacity }));
    for (const { style } of targets) style.transform = style.opacity = '';
  }

  /** For when time goes back: GSAP expects to find the styles that it wrote. */
  restoreStyles(): void {
    for (const { style, ...written } of this.cleared) Object.assign(style, written);
  }

  /** A tween whose `data` names a sound plays it as each of its targets sets off. */
  cues(): Cue[] {
    return this.tweens.flatMap((tween) => {
      const sound = SOUNDS.find((name) => name === tween.data);
      if (!sound) return [];
      const stagger = Number(tween.vars.stagger) || 0;
      return tween
        .targets()
        .map((_, index) => ({ sound, at: this.start + (tween.startTime() + index * stagger) * 1000 }));
    });
  }

  kill(): void {
    this.timeline.kill();
  }

  private get tweens(): gsap.core.Tween[] {
    return this.timeline.getChildren(false).filter((child) => child instanceof gsap.core.Tween);
  }
}
