import { assertTiles } from './limits.js';
import { quotientOf } from './step.js';
import { subsetsOf, type Split, type Subsets } from './subsets.js';

/** A value below `DIRECT` is its own slot; the others are hashed into the slots that follow. */
const DIRECT = 1 << 13;
const HASH_BITS = 14;
const SLOTS = DIRECT + (1 << HASH_BITS);

/** Two, three and four tiles make at most 5, 47 and 733 positive values, and a draw has 15, 20 and 15 such subsets. */
const LISTED_VALUES = 15 * 5 + 20 * 47 + 15 * 733 + 6;

/** Past the listed values, there is room for all that five tiles or one split of six make, repeats included. */
const CAPACITY = LISTED_VALUES + 4 * (5 * 733 + 10 * 5 * 47);

/** For each subset, the two halves of a 64-bit set of its parts, itself included. */
const PARTS = new Int32Array(128);
for (let subset = 1; subset < 64; subset++) {
  for (let part = subset; part > 0; part = (part - 1) & subset) PARTS[2 * subset + (part >> 5)]! |= 1 << part;
}

/**
 * The values that the small subsets of a draw make. A subset does not list a value that a part of it makes, since no
 * shortest calculation would take that detour.
 */
export class ValueTable {
  tiles: number[] = [];
  subsets: Subsets = subsetsOf([]);
  /** Subsets of up to this many tiles are listed. */
  listed = 0;
  /** The number of listed values. */
  count = 0;
  /** The values of a subset lie from `start[subset]` up to `end[subset]`. */
  readonly values = new Float64Array(CAPACITY);
  readonly start = new Int32Array(64);
  readonly end = new Int32Array(64);

  /** No subset makes more than the product of its tiles, with a 1 counted as a 2. */
  readonly ceiling = new Float64Array(64).fill(1);

  private readonly slotsUsed = new Int32Array(CAPACITY);
  private readonly hashed = new Float64Array(SLOTS);
  /** For each slot, the two halves of a 64-bit set of the subsets that list its value. */
  private readonly makers = new Int32Array(2 * SLOTS);

  /** Starts on a draw, unless it is the one already held. */
  load(tiles: readonly number[]): this {
    assertTiles(tiles);
    const sorted = [...tiles].sort((a, b) => a - b);
    if (sorted.length === this.tiles.length && sorted.every((tile, i) => tile === this.tiles[i])) return this;
    const { makers, hashed, slotsUsed } = this;
    for (let i = 0; i < this.count; i++) {
      const slot = slotsUsed[i]!;
      makers[2 * slot] = makers[2 * slot + 1] = 0;
      if (slot >= DIRECT) hashed[slot] = 0;
    }
    this.count = this.listed = 0;
    this.tiles = sorted;
    this.subsets = subsetsOf(sorted);
    for (let subset = 1; subset < 1 << sorted.length; subset++) {
      const top = 31 - Math.clz32(subset);
      this.ceiling[subset] = this.ceiling[subset ^ (1 << top)]! * Math.max(sorted[top]!, 2);
    }
    return this;
  }

  listUpTo(size: 3 | 4): void {
    while (this.listed < Math.min(size, this.tiles.length)) {
      for (const subset of this.subsets.ofSize[++this.listed]!) {
        this.start[subset] = this.count;
        if (this.listed === 1) this.values[this.count] = this.tiles[31 - Math.clz32(subset)]!;
        this.sift(subset, this.listed === 1 ? this.count + 1 : this.combine(this.subsets.splits[subset]!));
      }
    }
  }

  has(subset: number, value: number): boolean {
    // A shift counts modulo 32, which picks the bit within its half.
    return (this.makers[2 * this.slotOf(value) + (subset >> 5)]! & (1 << subset)) !== 0;
  }

  /** What the listed sides of some splits make together, repeats included. It is overwritten by the next call. */
  resultsOf(splits: readonly Split[]): Float64Array {
    return this.values.subarray(this.count, this.combine(splits));
  }

  /** Writes the results after the listed values, and gives where they end. */
  private combine(splits: readonly Split[]): number {
    const { values, start, end } = this;
    let at = this.count;
    for (const { small, large } of splits) {
      const last = end[large]!;
      for (let i = start[small]!; i < end[small]!; i++) {
        const a = values[i]!;
        for (let j = start[large]!; j < last; j++) {
          const b = values[j]!;
          const quotient = quotientOf(a, b);
          values[at++] = a + b;
          values[at++] = a * b;
          if (a !== b) values[at++] = Math.abs(a - b);
          values[at] = quotient;
          at += +(quotient === Math.floor(quotient));
        }
      }
    }
    return at;
  }

  /** Keeps each of the subset's values once, unless a part of it makes it. Whether one stays is a toss-up, so no branch asks. */
  private sift(subset: number, last: number): void {
    const { values, makers, slotsUsed } = this;
    const lowParts = PARTS[2 * subset]!;
    const highParts = PARTS[2 * subset + 1]!;
    let kept = this.start[subset]!;
    for (let i = kept; i < last; i++) {
      const value = values[i]!;
      const slot = this.slotOf(value);
      if (slot >= DIRECT) this.hashed[slot] = value;
      const known = (makers[2 * slot]! & lowParts) | (makers[2 * slot + 1]! & highParts);
      makers[2 * slot + (subset >> 5)]! |= 1 << subset;
      slotsUsed[kept] = slot;
      values[kept] = value;
      kept += +(known === 0);
    }
    this.end[subset] = this.count = kept;
  }

  /** The slot that holds the value, or the free one where it would go. */
  private slotOf(value: number): number {
    if (value < DIRECT) return value | 0;
    let slot = DIRECT + (Math.imul(value, 0x9e3779b1) >>> (32 - HASH_BITS));
    while (this.hashed[slot] !== value && this.hashed[slot] !== 0) slot = slot + 1 < SLOTS ? slot + 1 : DIRECT;
    return slot;
  }
}

let shared: ValueTable | undefined;

/** One table serves every call, so a solve allocates next to nothing. Use it before asking for another draw's. */
export function tableFor(tiles: readonly number[]): ValueTable {
  return (shared ??= new ValueTable()).load(tiles);
}
