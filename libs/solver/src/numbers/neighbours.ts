import { quotientOf } from './step.js';
import { SIZE } from './subsets.js';
import type { ValueTable } from './value-table.js';

export interface Neighbours {
  below: number;
  above: number;
}

/** The nearest values that the draw makes on each side of the target, however far: ±Infinity where there is none. */
export function neighbours(table: ValueTable, target: number): Neighbours {
  const { values, start, subsets } = table;
  const nearest = { below: -Infinity, above: Infinity };
  table.listUpTo(4);
  narrow(nearest, target, values.subarray(0, table.count), 0);
  for (const split of table.tiles.length > 4 ? subsets.splits.at(-1)! : []) {
    if (SIZE[split.large] === 5)
      narrow(nearest, target, table.resultsOf(subsets.splits[split.large]!), values[start[split.small]!]!);
    else narrow(nearest, target, table.resultsOf([split]), 0);
  }
  return nearest;
}

/** Closes in on the target with each value, and with all that it makes with one more tile, unless that is 0. */
function narrow(nearest: Neighbours, target: number, values: Float64Array, tile: number): void {
  for (let i = 0; i < values.length; i++) {
    const value = values[i]!;
    consider(nearest, target, value);
    if (tile === 0) continue;
    consider(nearest, target, value + tile);
    consider(nearest, target, value * tile);
    consider(nearest, target, Math.abs(value - tile));
    consider(nearest, target, quotientOf(value, tile));
  }
}

function consider(nearest: Neighbours, target: number, value: number): void {
  // One test, and nearly always true, for "outside the two".
  if ((value - nearest.below) * (nearest.above - value) <= 0) return;
  if (value < 1 || !Number.isSafeInteger(value)) return;
  if (value < target && value > nearest.below) nearest.below = value;
  if (value > target && value < nearest.above) nearest.above = value;
}
