import { assertTarget } from './limits.js';
import { neighbours } from './neighbours.js';
import { shortestTo } from './shortest.js';
import type { Solution } from './step.js';
import { tableFor, type ValueTable } from './value-table.js';

/** Up to this distance, asking for each value in turn is quicker than going through all that the draw makes. */
const PROBED_DISTANCE = 3;

/** The result nearest to the target, by a calculation with the fewest operations; the lower result on a full tie. */
export function solveNumbers(tiles: readonly number[], target: number): Solution {
  assertTarget(target);
  const table = tableFor(tiles);
  for (let distance = 0; distance <= PROBED_DISTANCE; distance++) {
    const solution = solveAt(table, target, distance);
    if (solution) return solution;
  }
  const { below, above } = neighbours(table, target);
  return solveAt(table, target, Math.min(target - below, above - target))!;
}

function solveAt(table: ValueTable, target: number, distance: number): Solution | null {
  const below = distance < target ? shortestTo(table, target - distance) : null;
  // A calculation of n steps takes n + 1 tiles, so only a strictly shorter one is looked for above.
  const above = distance > 0 ? shortestTo(table, target + distance, below?.length) : null;
  if (above) return { best: target + distance, distance, steps: above };
  return below && { best: target - distance, distance, steps: below };
}

/** The nearest results strictly below and strictly above the target, whether or not the target can be reached. */
export function nearestAround(
  tiles: readonly number[],
  target: number,
): { below: Solution | null; above: Solution | null } {
  assertTarget(target);
  const table = tableFor(tiles);
  const solution = (best: number) =>
    Number.isFinite(best) ? { best, distance: Math.abs(best - target), steps: shortestTo(table, best)! } : null;
  const { below, above } = neighbours(table, target);
  return { below: solution(below), above: solution(above) };
}

/** The `count` smallest distances from the target at which the tiles can end, nearest first. */
export function smallestDistances(tiles: readonly number[], target: number, count: number): number[] {
  assertTarget(target);
  const table = tableFor(tiles);
  const distances = new Set(shortestTo(table, target) ? [0] : []);
  for (const side of ['below', 'above'] as const) {
    for (let found = 0, value = target; found < count; found++) {
      value = neighbours(table, value)[side];
      if (!Number.isFinite(value)) break;
      distances.add(Math.abs(value - target));
    }
  }
  return [...distances].sort((one, other) => one - other).slice(0, count);
}
