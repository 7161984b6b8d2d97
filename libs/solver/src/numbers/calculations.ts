import { OPERATORS, operate, type Step } from './step.js';
import { SIZE, subsetsOf } from './subsets.js';

/** A tile, or an operation on two calculations with the larger value on the left. */
export type Calculation =
  { value: number; step?: undefined } | { value: number; step: Step; left: Calculation; right: Calculation };

/** Subsets of up to this many tiles are worked out forwards. The small side of a split is never larger. */
const LISTED = 3;

/**
 * Every way to make the value with one of the given numbers of tiles, but for those with a step that gives back one of
 * its own operands, such as 7 × 1 or 10 − 5. Unlike the solver it keeps the longer ways round, so it is much slower.
 */
export function everyCalculation(tiles: readonly number[], value: number, sizes: readonly number[]): Calculation[] {
  const sorted = [...tiles].sort((a, b) => a - b);
  const { ofSize, splits } = subsetsOf(sorted);
  const known = splits.map(() => new Map<number, Calculation[]>());

  for (const subset of ofSize.slice(1, LISTED + 1).flat()) {
    const tile = sorted[31 - Math.clz32(subset)]!;
    const made = SIZE[subset] === 1 ? [{ value: tile }] : [];
    for (const { small, large } of splits[subset]!) {
      for (const a of [...known[small]!.values()].flat()) {
        for (const b of [...known[large]!.values()].flat()) made.push(...join(a, b));
      }
    }
    for (const one of made) known[subset]!.set(one.value, [...(known[subset]!.get(one.value) ?? []), one]);
  }

  const waysTo = (subset: number, wanted: number): Calculation[] | undefined => {
    const listed = known[subset]!.get(wanted);
    if (listed || SIZE[subset]! <= LISTED || wanted < 1 || !Number.isSafeInteger(wanted)) return listed;
    const found: Calculation[] = [];
    for (const { small, large } of splits[subset]!) {
      known[small]!.forEach((firsts, a) => {
        const partners = [Math.abs(wanted - a), wanted + a, wanted * a, a > wanted ? a / wanted : wanted / a];
        partners.forEach((b, i) => {
          const seconds = partners.indexOf(b) === i && Number.isInteger(b) ? waysTo(large, b) : undefined;
          seconds?.forEach((second) => {
            for (const first of firsts) found.push(...join(first, second).filter((one) => one.value === wanted));
          });
        });
      });
    }
    known[subset]!.set(wanted, found);
    return found;
  };
  return sizes.flatMap((size) => ofSize[size]!).flatMap((subset) => waysTo(subset, value) ?? []);
}

function join(a: Calculation, b: Calculation): Calculation[] {
  const [left, right] = a.value >= b.value ? [a, b] : [b, a];
  const joined: Calculation[] = [];
  for (const op of OPERATORS) {
    const value = operate(left.value, op, right.value);
    if (value < 1 || !Number.isInteger(value) || value === a.value || value === b.value) continue;
    joined.push({ value, step: { left: left.value, op, right: right.value, result: value }, left, right });
  }
  return joined;
}

export function stepsOf(calculation: Calculation): Step[] {
  return calculation.step ? [...stepsOf(calculation.left), ...stepsOf(calculation.right), calculation.step] : [];
}
