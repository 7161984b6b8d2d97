import type {} from 'gsap';
import { gsap } from 'gsap/gsap-core';

export interface Leg {
  start: number;
  duration: number;
  ease: string;
}

/** A number that moves on the server's clock. Its GSAP tween is never played, only sought. */
export class Track {
  start = -Infinity;
  end = -Infinity;
  private readonly state: { value: number };
  private tween: GSAPTween | null = null;

  constructor(
    private readonly from: number,
    readonly to = from,
    leg?: Leg,
  ) {
    this.state = { value: from };
    if (!leg || from === to) return;
    this.start = leg.start;
    this.end = leg.start + leg.duration;
    this.tween = gsap.to(this.state, { value: to, duration: 1, ease: leg.ease, paused: true, lazy: false });
    // Left to GSAP's own clock, it would be kept for ever and would wake an idle page.
    gsap.globalTimeline.remove(this.tween);
  }

  at(now: number): number {
    if (now >= this.end) return this.to;
    if (now <= this.start) return this.from;
    this.tween?.render((now - this.start) / (this.end - this.start), true, true);
    return this.state.value;
  }

  /** The next instant at which it moves, or Infinity. */
  nextMove(now: number): number {
    return now >= this.end ? Infinity : Math.max(now, this.start);
  }
}

/** GSAP starts its own frame loop whenever a tween is made. */
export const stopTicker = (): void => gsap.ticker.sleep();
