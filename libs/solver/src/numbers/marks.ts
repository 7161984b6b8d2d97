import type { ValueTable } from './value-table.js';

/*
 * Five and six tiles make tens of thousands of values, so a pass over all targets never lists them: it marks those
 * that matter in an array of bytes, in 32-bit arithmetic. Index 0 stands for no value, and takes the marks of the rest.
 */

/** Results are marked up to this, a little past the last target. */
export const MARKED = 1024;

/** With tiles up to 1,000, no two more operations bring a value this large back under `MARKED`. */
const TOO_LARGE = 2 ** 30;

/** A listed subset's values as integers, stored in `into` where they lie in the table. */
export function listedValues({ values, start, end }: ValueTable, subset: number, into: Int32Array): Int32Array {
  const first = start[subset]!;
  const last = end[subset]!;
  let count = first;
  for (let i = first; i < last; i++) if (values[i]! < TOO_LARGE) into[count++] = values[i]!;
  return into.subarray(first, count);
}

/** Marks all that a value of one list makes with a value of the other. Whether a result fits is a toss-up, so masks replace branches. */
export function markResults(firsts: Int32Array, seconds: Int32Array, marks: Uint8Array): void {
  const size = marks.length;
  for (let i = 0; i < firsts.length; i++) {
    const a = firsts[i]!;
    const factorsBelow = Math.ceil(size / a) | 0;
    for (let j = 0; j < seconds.length; j++) {
      const b = seconds[j]!;
      const sum = (a + b) | 0;
      const low = (b + ((a - b) & ((a - b) >> 31))) | 0;
      const high = (sum - low) | 0;
      const gap = (high - low) | 0;
      // The half keeps the division in floating point, which is several times quicker than in integers.
      const quotient = ((high + 0.5) / low) | 0;
      marks[sum & ((sum - size) >> 31)] = 1;
      marks[gap & ((gap - size) >> 31)] = 1;
      marks[Math.imul(a, b) & ((b - factorsBelow) >> 31)] = 1;
      marks[quotient & ((quotient - size) >> 31) & ((high - Math.imul(quotient, low) - 1) >> 31)] = 1;
    }
  }
}

/** How far the values of five tiles must be marked for `markWithTile`. */
export function marksNeeded(tile: number): number {
  return MARKED * tile + 1;
}

/** Marks in `results` all that a marked value makes with one more tile. */
export function markWithTile(marks: Uint8Array, tile: number, results: Uint8Array): void {
  marks[0] = 0;
  for (let value = 1; value < MARKED; value++) results[value]! |= marks[value + tile]! | marks[value * tile]!;
  for (let value = tile; value < MARKED; value++) results[value]! |= marks[value - tile]!;
  for (let value = 1; value * tile < MARKED; value++) results[value * tile]! |= marks[value]!;
  for (let value = 1; value <= tile; value++) {
    results[tile - value]! |= marks[value]!;
    if (tile % value === 0) results[tile / value]! |= marks[value]!;
  }
}
