import type {} from 'gsap';
import { gsap } from 'gsap/gsap-core';

export interface Leg {
  start: number;
  duration: number;
  ease: string;
}

const playhead = { progress: 0 };
const tweens = new Map<string, GSAPTween>();

/** GSAP's tweens are never played, only sought, so one for each ease serves every track. */
function sought(ease: string, time: number): number {
  let tween = tweens.get(ease);
  if (!tween) {
    playhead.progress = 0;
    tween = gsap.to(playhead, { progress: 1, duration: 1, ease, paused: true, lazy: false });
    tweens.set(ease, tween);
  }
  tween.render(time, true, true);
  return playhead.progress;
}

// GSAP's own frame loop, which starts with each new tween, would keep an idle page at work.
gsap.ticker.add(() => queueMicrotask(() => gsap.ticker.sleep()));

/** A number that moves on the server's clock. */
export class Track {
  readonly start: number = -Infinity;
  readonly end: number = -Infinity;

  constructor(
    private readonly from: number,
    readonly to = from,
    private readonly leg?: Leg,
  ) {
    if (!leg || from === to) return;
    this.start = leg.start;
    this.end = leg.start + leg.duration;
  }

  at(now: number): number {
    if (now >= this.end || !this.leg) return this.to;
    if (now <= this.start) return this.from;
    return this.from + (this.to - this.from) * sought(this.leg.ease, (now - this.start) / this.leg.duration);
  }

  /** The next instant at which it moves, or Infinity. */
  nextMove(now: number): number {
    return now >= this.end ? Infinity : Math.max(now, this.start);
  }
}
