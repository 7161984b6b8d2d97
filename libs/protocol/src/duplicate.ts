import { z } from 'zod';
import { Refusal } from './basics.js';
import { Prompt } from './questions.js';

export const BoardDraw = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('letters'), letters: z.string() }),
  z.object({ kind: z.literal('numbers'), tiles: z.array(z.int()), target: z.int() }),
]);
export type BoardDraw = z.infer<typeof BoardDraw>;

/** What many players answer at once: a board's draw, or a race's question. */
export const Problem = z.union([BoardDraw, Prompt]);
export type Problem = z.infer<typeof Problem>;

/** The computer's best, with what it scores. `value` is its length or its result; `lines` are words or steps. */
export const Top = z.object({
  points: z.int(),
  value: z.number().nullable(),
  lines: z.array(z.string()),
  /** The smallest distances from the target that can be reached, nearest first. */
  distances: z.array(z.number()).optional(),
});
export type Top = z.infer<typeof Top>;

/** An answer, scored alone. `fault` is the computer's objection, and `word` is set where a judge may have a say. */
export const Marking = z.object({
  accepted: z.boolean(),
  value: z.number().nullable(),
  points: z.int(),
  top: z.boolean(),
  fault: Refusal.nullable(),
  word: z.string().nullable(),
});
export type Marking = z.infer<typeof Marking>;

export const MarkedEntry = Marking.omit({ word: true }).extend({ answer: z.string() });
export type MarkedEntry = z.infer<typeof MarkedEntry>;
