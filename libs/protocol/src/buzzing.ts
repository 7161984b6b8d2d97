import type { Press } from './records.js';

/** In milliseconds: the most that a slow link is made up for, and so the longest that a race waits for a press. */
export const BUZZER_WINDOW = { usual: 150, widest: 1000 } as const;

/** How far the gap between two presses is in doubt, when that is enough to turn their order. */
export function tooCloseToCall([first, second]: Press[]): number | null {
  if (!first || !second) return null;
  const doubt = (first.margin ?? 0) + (second.margin ?? 0);
  return second.at - first.at < doubt ? Math.ceil(doubt) : null;
}
