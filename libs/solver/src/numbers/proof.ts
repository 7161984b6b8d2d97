import { FIRST_TARGET, LAST_TARGET, solveAllTargets, TARGETS } from './all-targets.js';
import { bruteForce, nearestIn } from './brute-force.js';
import { solveNumbers } from './solve.js';
import { operate, type Solution } from './step.js';

export interface Disagreement {
  tiles: readonly number[];
  target: number;
  bruteForce: { distance: number; operations: number };
  allTargets: { distance: number; operations: number };
  solution: Solution;
}

/**
 * The targets from 101 to 999 for which the solver or the all-targets pass differs from the brute force in distance
 * or in number of operations, or for which the solver's calculation does not hold.
 */
export function disagreements(tiles: readonly number[], solve = solveNumbers): Disagreement[] {
  const fewest = bruteForce(tiles, 2 * LAST_TARGET + Math.max(...tiles));
  const solutions = Array.from({ length: TARGETS }, (_, i) => solve(tiles, FIRST_TARGET + i));
  const all = solveAllTargets(tiles);
  const found: Disagreement[] = [];
  solutions.forEach((solution, i) => {
    const target = FIRST_TARGET + i;
    const expected = nearestIn(fewest, target);
    const allTargets = { distance: all.distances[i]!, operations: all.operations[i]! };
    const agree =
      allTargets.distance === expected.distance &&
      allTargets.operations === expected.operations &&
      solution.distance === expected.distance &&
      solution.steps.length === expected.operations &&
      Math.abs(solution.best - target) === expected.distance &&
      holds(tiles, solution);
    if (!agree) found.push({ tiles, target, bruteForce: expected, allTargets, solution });
  });
  return found;
}

function holds(tiles: readonly number[], { best, steps }: Solution): boolean {
  const numbers = [...tiles];
  for (const { left, op, right, result } of steps) {
    const first = numbers.indexOf(left);
    numbers[first] = NaN;
    const second = numbers.indexOf(right);
    if (first < 0 || second < 0 || result < 1 || !Number.isInteger(result)) return false;
    if (operate(left, op, right) !== result) return false;
    numbers[second] = result;
  }
  return steps.length > 0 ? steps.at(-1)!.result === best : tiles.includes(best);
}
