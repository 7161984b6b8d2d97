import type { Span, Timing } from './timing.js';

/** How much of a span was recorded by `now`: breaks do not count. */
export function timeRecorded({ from, to }: Span, breaks: Span[], now: number): number {
  const end = to ?? now;
  const lost = breaks.map((pause) => Math.max(0, Math.min(end, pause.to ?? now) - Math.max(from, pause.from)));
  return Math.max(0, end - from - lost.reduce((sum, length) => sum + length, 0));
}

/** `over` is how far past its slot the show will end if all that is to come goes to plan; it is negative for under. */
export function slotFigures({ slot, items, breaks }: Timing, now: number): Record<'used' | 'left' | 'over', number> {
  let [used, toCome] = [0, 0];
  for (const { planned, span } of items) {
    const spent = span ? timeRecorded(span, breaks, now) : 0;
    used += spent;
    if (!span?.to) toCome += Math.max(0, planned - spent);
  }
  return { used, left: slot - used, over: used + toCome - slot };
}

export const isInBreak = ({ breaks }: Timing): boolean => breaks.some(({ to }) => to === null);
