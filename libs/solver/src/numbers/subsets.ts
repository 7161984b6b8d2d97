/**
 * The different subsets of a sorted draw, as bit masks. Of equal tiles a subset always takes the first ones, so that
 * subsets that hold the same tiles are one mask.
 */
export interface Subsets {
  /** By number of tiles. */
  ofSize: number[][];
  /** For each subset, its different cuts in two, the most uneven first. */
  splits: Split[][];
}

export interface Split {
  small: number;
  large: number;
}

export const SIZE = Uint8Array.from({ length: 64 }, (_, subset) => subset.toString(2).replaceAll('0', '').length);

/** Subsets depend only on which tiles equal the one before, and there are 63 such shapes. */
const byShape: Subsets[] = [];

export function subsetsOf(sorted: readonly number[]): Subsets {
  let repeats = 0;
  for (let i = 1; i < sorted.length; i++) if (sorted[i] === sorted[i - 1]) repeats |= 1 << i;
  return (byShape[repeats | (1 << sorted.length)] ??= listSubsets(sorted.length, repeats));
}

function listSubsets(tiles: number, repeats: number): Subsets {
  const firstAlike = (subset: number): number => {
    const movable = subset & repeats & ~(subset << 1);
    return movable === 0 ? subset : firstAlike(subset ^ movable ^ (movable >> 1));
  };
  const all = Array.from({ length: 1 << tiles }, (_, subset) => subset);
  const distinct = all.filter((subset) => firstAlike(subset) === subset).sort((a, b) => SIZE[a]! - SIZE[b]!);
  const splitsOf = (subset: number) =>
    distinct
      .filter((small) => small !== 0 && (small & subset) === small)
      .map((small) => ({ small, large: firstAlike(subset ^ small) }))
      .filter(({ small, large }) => (SIZE[small]! - SIZE[large]! || small - large) <= 0);
  return {
    ofSize: Array.from({ length: tiles + 1 }, (_, size) => distinct.filter((subset) => SIZE[subset] === size)),
    splits: all.map(splitsOf),
  };
}
