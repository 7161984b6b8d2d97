import type { ValueTable } from './value-table.js';

/*
 * Five and six tiles make tens of thousands of values, so a pass over all targets never lists them: it marks those
 * that matter in an array of bytes, in 32-bit arithmetic. Index 0 stands for no value, and takes the marks of the rest.
 */

/** Results are marked up to this, a little past the last target. */
export const MARKED = 1024;

/** With tiles up to 1,000, no two more operations bring a value this large back under `MARKED`. */
const TOO_LARGE = 2 ** 30;

/** A listed subset's values as sorted integers, stored in `into` where they lie in the table. */
export function listedValues({ values, start, end }: ValueTable, subset: number, into: Int32Array): Int32Array {
  const first = start[subset]!;
  const last = end[subset]!;
  let count = first;
  for (let i = first; i < last; i++) if (values[i]! < TOO_LARGE) into[count++] = values[i]!;
  return into.subarray(first, count).sort();
}

/**
 * Marks all that a value of one sorted list makes with a value of the other; quotients under `least` may be left out.
 * Each loop covers only the stretch of the second list where its results can fit.
 */
export function markResults(firsts: Int32Array, seconds: Int32Array, marks: Uint8Array, least = 1): void {
  const size = marks.length;
  const count = seconds.length;
  for (let i = 0; i < firsts.length; i++) {
    const a = firsts[i]!;
    const factorsBelow = Math.ceil(size / a) | 0;
    for (let j = 0; j < count && seconds[j]! < factorsBelow; j++) marks[Math.imul(a, seconds[j]!)] = 1;

    const termsBelow = (a + size) | 0;
    for (let j = 0; j < count; j++) {
      const b = seconds[j]!;
      if (b >= termsBelow) break;
      const gap = Math.abs(a - b);
      if (a + b < size) marks[a + b] = 1;
      if (gap < size) marks[gap] = 1;
    }

    // The half keeps each division in floating point, which is several times quicker than in integers.
    const greatestDivisor = Math.floor(a / least) | 0;
    for (let j = 0; j < count && seconds[j]! <= greatestDivisor; j++) {
      const quotient = ((a + 0.5) / seconds[j]!) | 0;
      if (Math.imul(quotient, seconds[j]!) === a && quotient < size) marks[quotient] = 1;
    }

    const leastDividend = Math.min(a * least, TOO_LARGE) | 0;
    const inverse = 1 / a;
    for (let j = count - 1; j >= 0; j--) {
      const b = seconds[j]!;
      if (b < leastDividend) break;
      // Whether it divides is a toss-up, so a mask replaces the branch.
      const quotient = ((b + 0.5) * inverse) | 0;
      if (quotient < size) marks[quotient & ((b - Math.imul(quotient, a) - 1) >> 31)] = 1;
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
  markShifted(marks, tile, results, 0);
  markShifted(marks, 0, results, tile);
  for (let value = 1; value < MARKED; value++) {
    if (results[value] === 0) results[value] = marks[Math.imul(value, tile)]!;
  }
  for (let value = 1; value * tile < MARKED; value++) results[value * tile]! |= marks[value]!;
  for (let value = 1; value <= tile; value++) {
    results[tile - value]! |= marks[value]!;
    if (results[value] === 0 && tile % value === 0) results[value] = marks[tile / value]!;
  }
}

/** Copies marks from one offset to another, four at a time, up to the end of `results`. */
export function markShifted(marks: Uint8Array, from: number, results: Uint8Array, to: number): void {
  const source = new DataView(marks.buffer, from);
  const target = new DataView(results.buffer, to);
  const count = MARKED - to;
  let i = 0;
  for (; i + 4 <= count; i += 4) target.setInt32(i, target.getInt32(i, true) | source.getInt32(i, true), true);
  for (; i < count; i++) results[to + i]! |= marks[from + i]!;
}
