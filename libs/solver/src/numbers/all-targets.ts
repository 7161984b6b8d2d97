import { MAX_TILE } from './limits.js';
import { listedValues, MARKED, markResults, markShifted, marksNeeded, markWithTile } from './marks.js';
import { neighbours } from './neighbours.js';
import { shortestTo } from './shortest.js';
import { SIZE, type Split } from './subsets.js';
import { tableFor, type ValueTable } from './value-table.js';

export const FIRST_TARGET = 101;
export const LAST_TARGET = 999;
export const TARGETS = LAST_TARGET - FIRST_TARGET + 1;

/** Both are indexed by the target less `FIRST_TARGET`. */
export interface AllTargets {
  distances: Int32Array;
  /** The fewest operations that come that near. */
  operations: Uint8Array;
}

/** What `solveNumbers` would find for each target from 101 to 999, less the calculations, in one pass. */
export function solveAllTargets(tiles: readonly number[]): AllTargets {
  if (tiles.some((tile) => tile > MAX_TILE)) throw new RangeError(`a tile is at most ${MAX_TILE}`);
  const table = tableFor(tiles);
  const fewest = fewestTiles(table);
  const tilesFor = (value: number) => (value < MARKED ? fewest[value]! : shortestTo(table, value)!.length + 1);
  const distances = new Int32Array(TARGETS);
  const operations = new Uint8Array(TARGETS);

  let below = FIRST_TARGET - 1;
  while (below > 0 && fewest[below] === 0) below--;
  let above = 0;
  for (let target = FIRST_TARGET; target <= LAST_TARGET; target++) {
    if (fewest[target] !== 0) {
      operations[target - FIRST_TARGET] = fewest[target]! - 1;
      below = target;
      continue;
    }
    if (above < target) {
      above = target;
      while (above < MARKED && fewest[above] === 0) above++;
      if (above === MARKED) above = neighbours(table, MARKED - 1).above;
    }
    const down = below > 0 ? target - below : Infinity;
    const distance = Math.min(down, above - target);
    const fromBelow = down === distance ? fewest[below]! : tiles.length;
    const fromAbove = above - target === distance ? tilesFor(above) : tiles.length;
    distances[target - FIRST_TARGET] = distance;
    operations[target - FIRST_TARGET] = Math.min(fromBelow, fromAbove) - 1;
  }
  return { distances, operations };
}

/** Kept between calls: allocating it would take as long as filling it. */
let room: Uint8Array | undefined;

/** For each value under `MARKED`, the fewest tiles that make it, or 0. */
function fewestTiles(table: ValueTable): Uint8Array {
  const { tiles, subsets } = table;
  table.listUpTo(4);
  const listed = subsets.ofSize.slice(1, 5).flat();
  const storage = new Int32Array(table.count);
  const lists = new Map(listed.map((subset) => [subset, listedValues(table, subset, storage)]));
  const markSplit = ({ small, large }: Split, marks: Uint8Array) =>
    markResults(lists.get(small)!, lists.get(large)!, marks);

  const byFive = new Uint8Array(MARKED);
  const bySix = new Uint8Array(MARKED);
  room ??= new Uint8Array(marksNeeded(MAX_TILE));
  for (const split of tiles.length > 4 ? [...subsets.splits.at(-1)!].reverse() : []) {
    if (SIZE[split.large]! < 5) {
      markSplit(split, tiles.length === 5 ? byFive : bySix);
      continue;
    }
    const tile = lists.get(split.small)![0]!;
    const marks = room.subarray(0, marksNeeded(tile)).fill(0);
    for (const inner of subsets.splits[split.large]!) markSplit(inner, marks);
    markWithTile(marks, tile, bySix);
    markShifted(marks, 0, byFive, 0);
  }

  const fewest = bySix;
  for (let value = 1; value < MARKED; value++) fewest[value] = byFive[value] ? 5 : 6 * bySix[value]!;
  for (const subset of listed.reverse()) {
    const values = lists.get(subset)!;
    for (let i = 0; i < values.length; i++) fewest[values[i]! & ((values[i]! - MARKED) >> 31)] = SIZE[subset]!;
  }
  return fewest;
}
