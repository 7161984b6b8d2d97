import { z } from 'zod';
import { Instant } from './basics.js';
import { RundownItem } from './format.js';

/** `to` is null while it lasts. */
const Span = z.object({ from: Instant, to: Instant.nullable() });
export type Span = z.infer<typeof Span>;

/** A game against its slot, from its first problem to its end. Lengths are in milliseconds. */
export const Timing = z.object({
  slot: z.number(),
  /** The problems in order, then what follows them. `span` is null until an item begins. */
  items: z.array(z.object({ name: RundownItem, planned: z.number(), span: Span.nullable() })),
  breaks: z.array(Span),
});
export type Timing = z.infer<typeof Timing>;
