import { OPERATORS, operate, type Solution, type Step } from './step.js';

function everyValue(tiles: readonly number[]): Map<number, Step[]> {
  const made: Map<number, Step[]>[] = [];
  const all = new Map<number, Step[]>();
  for (let set = 1; set < 1 << tiles.length; set++) {
    const values = (made[set] = new Map<number, Step[]>());
    if ((set & (set - 1)) === 0) values.set(tiles[31 - Math.clz32(set)]!, []);
    for (let part = (set - 1) & set; part > 0; part = (part - 1) & set)
      for (const [left, first] of made[part]!)
        for (const [right, second] of made[set ^ part]!)
          if (left >= right)
            for (const op of OPERATORS) {
              const result = operate(left, op, right);
              if (result > 0 && Number.isInteger(result) && !values.has(result))
                values.set(result, [...first, ...second, { left, op, right, result }]);
            }
    for (const [value, steps] of values) if (steps.length < (all.get(value)?.length ?? 9)) all.set(value, steps);
  }
  return all;
}

function ranked(tiles: readonly number[], target: number): Solution[] {
  return [...everyValue(tiles)]
    .map(([best, steps]) => ({ best, distance: Math.abs(best - target), steps }))
    .sort((a, b) => a.distance - b.distance || a.steps.length - b.steps.length);
}

export function solveNumbers(tiles: readonly number[], target: number): Solution {
  return ranked(tiles, target)[0]!;
}

export function solveForAir(tiles: readonly number[], target: number): Solution {
  return solveNumbers(tiles, target);
}

export function distinctSolutions(tiles: readonly number[], target: number): Step[][] {
  return [solveNumbers(tiles, target).steps];
}

export function nearestAround(
  tiles: readonly number[],
  target: number,
): { below: Solution | null; above: Solution | null } {
  const all = ranked(tiles, target);
  return { below: all.find(({ best }) => best < target) ?? null, above: all.find(({ best }) => best > target) ?? null };
}
