import { z } from 'zod';
import { Instant } from './basics.js';

/** Lengths are in milliseconds. A pause moves `startedAt` on, so a running clock ends at `startedAt + length`. */
export const Clock = z.discriminatedUnion('state', [
  z.object({ state: z.literal('running'), length: z.number(), startedAt: Instant }),
  z.object({ state: z.enum(['ready', 'paused', 'over']), length: z.number(), left: z.number() }),
]);
export type Clock = z.infer<typeof Clock>;
