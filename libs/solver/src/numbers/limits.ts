export const MAX_TILES = 6;
export const MAX_TILE = 1000;
export const MAX_TARGET = 999_999;

/** Below this, sums, products and the test for an exact quotient are exact in floating point. */
const EXACT = MAX_TILE ** (MAX_TILES - 1);

/**
 * Throws a RangeError unless every calculation on the tiles is exact. Any six tiles up to `MAX_TILE` pass, and so do
 * the larger numbers that are left half-way through a calculation on them.
 */
export function assertTiles(tiles: readonly number[]): void {
  if (tiles.length < 1 || tiles.length > MAX_TILES) {
    throw new RangeError(`a draw has 1 to ${MAX_TILES} tiles, not ${tiles.length}`);
  }
  let product = 1;
  let smallest = Infinity;
  for (const tile of tiles) {
    if (!Number.isInteger(tile) || tile < 1) throw new RangeError(`a tile is a positive whole number, not ${tile}`);
    product *= Math.max(tile, 2);
    smallest = Math.min(smallest, Math.max(tile, 2));
  }
  if (smallest > EXACT || product > EXACT * smallest)
    throw new RangeError(`the tiles ${tiles.join(' ')} are too large`);
}

export function assertTarget(target: number): void {
  if (!Number.isInteger(target) || target < 1 || target > MAX_TARGET) {
    throw new RangeError(`a target is a whole number from 1 to ${MAX_TARGET}, not ${target}`);
  }
}
