import { stepTo, type Step } from './step.js';
import { SIZE } from './subsets.js';
import type { ValueTable } from './value-table.js';

/** The last operation of a calculation: `small` makes `a`, and `large` makes `b`. */
interface Ending {
  small: number;
  large: number;
  a: number;
  b: number;
}

/** A calculation of the value with as few tiles as can be, and at most `maxTiles`; null when there is none. */
export function shortestTo(table: ValueTable, value: number, maxTiles = table.tiles.length): Step[] | null {
  for (let size = 1; size <= maxTiles; size++) {
    // Listing four tiles costs more than searching them backwards, until the search runs through six.
    table.listUpTo(size < 6 ? 3 : 4);
    for (const subset of table.subsets.ofSize[size]!) {
      if (makes(table, subset, value)) return rebuild(table, subset, value, []);
    }
  }
  return null;
}

function makes(table: ValueTable, subset: number, value: number): boolean {
  if (value > table.ceiling[subset]!) return false;
  return SIZE[subset]! <= table.listed ? table.has(subset, value) : findEnding(table, subset, value) !== null;
}

/** Works backwards: each value of the small side leaves at most four values that the large side would have to make. */
function findEnding(table: ValueTable, subset: number, value: number): Ending | null {
  const { values, start, end } = table;
  for (const { small, large } of table.subsets.splits[subset]!) {
    for (let i = start[small]!; i < end[small]!; i++) {
      const a = values[i]!;
      const quotient = a > value ? a / value : value / a;
      let b = 0;
      if (quotient === Math.floor(quotient) && a > 1 && makes(table, large, quotient)) b = quotient;
      else if (a !== value && makes(table, large, Math.abs(value - a))) b = Math.abs(value - a);
      else if (makes(table, large, value + a)) b = value + a;
      else if (a > 1 && makes(table, large, value * a)) b = value * a;
      if (b > 0) return { small, large, a, b };
    }
  }
  return null;
}

function rebuild(table: ValueTable, subset: number, value: number, steps: Step[]): Step[] {
  if (SIZE[subset] === 1) return steps;
  const { small, large, a, b } = findEnding(table, subset, value)!;
  rebuild(table, large, b, steps);
  rebuild(table, small, a, steps);
  steps.push(stepTo(value, a, b));
  return steps;
}
