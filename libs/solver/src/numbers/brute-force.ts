/*
 * The yardstick of the proof and of the benchmark. It shares no code with the solver and takes no short cut: for each
 * subset of the tiles, it applies each operation to each pair of values from each way of cutting the subset in two.
 */
const NEVER = 255;

/** For each value up to `limit`, the fewest operations that make it. */
export function bruteForce(tiles: readonly number[], limit: number): Uint8Array {
  const fewest = new Uint8Array(limit + 1).fill(NEVER);
  const everyTile = 2 ** tiles.length - 1;
  const madeBy: Float64Array[] = [];

  for (let subset = 1; subset <= everyTile; subset++) {
    const used = tiles.filter((_, i) => subset & (1 << i));
    const operations = used.length - 1;
    const made = new Set<number>();
    const keep = (value: number) => {
      if (subset !== everyTile) made.add(value);
      if (value <= limit && operations < fewest[value | 0]!) fewest[value | 0] = operations;
    };
    if (operations === 0) keep(used[0]!);
    for (let part = 1; part < subset - part; part++) {
      if ((part & subset) === part) combine(madeBy[part]!, madeBy[subset - part]!, keep);
    }
    madeBy[subset] = new Float64Array([...made]);
  }
  return fewest;
}

function combine(firsts: Float64Array, seconds: Float64Array, keep: (value: number) => void): void {
  for (let i = 0; i < firsts.length; i++) {
    for (let j = 0; j < seconds.length; j++) {
      const high = Math.max(firsts[i]!, seconds[j]!);
      const low = Math.min(firsts[i]!, seconds[j]!);
      keep(high + low);
      keep(high * low);
      if (high > low) keep(high - low);
      if (Number.isInteger(high / low)) keep(high / low);
    }
  }
}

/** Reads one target off the result of `bruteForce`, whose limit must be a tile or more past twice the target. */
export function nearestIn(fewest: Uint8Array, target: number): { distance: number; operations: number } {
  for (let distance = 0; distance < fewest.length; distance++) {
    const operations = Math.min(fewest[target - distance] ?? NEVER, fewest[target + distance] ?? NEVER);
    if (operations !== NEVER) return { distance, operations };
  }
  throw new RangeError('the brute force stopped short of every tile');
}
