import type { Entrance } from './sprite.js';

/** How a sprite differs from its place of rest. */
export interface Pose {
  x?: number;
  y?: number;
  scaleX?: number;
  scaleY?: number;
  opacity?: number;
}

interface Movement {
  duration: number;
  ease: string;
  pose(progress: number, width: number): Pose;
}

const unroll = (side: -1 | 1): Movement => ({
  duration: 520,
  ease: 'expo.out',
  pose: (p, width) => ({ x: (side * (1 - p) * width) / 2, scaleX: p, opacity: p * 4 }),
});

export const ENTRANCES: Record<Entrance | 'travel', Movement> = {
  fade: { duration: 400, ease: 'power1.out', pose: (p) => ({ opacity: p }) },
  rise: { duration: 420, ease: 'power3.out', pose: (p) => ({ y: (1 - p) * 14, opacity: p }) },
  pop: { duration: 420, ease: 'back.out(1.9)', pose: (p) => ({ scaleX: p, scaleY: p, opacity: p * 2 }) },
  open: { duration: 560, ease: 'expo.out', pose: (p) => ({ scaleX: p, scaleY: 0.4 + 0.6 * p, opacity: p * 3 }) },
  flip: { duration: 380, ease: 'back.out(1.4)', pose: (p) => ({ scaleY: p, opacity: p * 3 }) },
  'from-left': unroll(-1),
  'from-right': unroll(1),
  travel: {
    duration: 540,
    ease: 'power2.inOut',
    pose: (p) => {
      const lift = 1 + 0.6 * p * (1 - p);
      return { scaleX: lift, scaleY: lift, opacity: p * 40 };
    },
  },
};

export const EXIT = { duration: 200, groundDelay: 110, ease: 'power2.in' };

/** Contents fade where they stand; what carried them folds shut. */
export const exitPose = (gone: number, ground: boolean): Pose =>
  ground ? { scaleY: 1 - 0.5 * gone, opacity: 1 - gone } : { opacity: 1 - gone };
