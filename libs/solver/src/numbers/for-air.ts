import { everyCalculation, stepsOf, type Calculation } from './calculations.js';
import { solveNumbers } from './solve.js';
import { formatSteps, type Solution, type Step } from './step.js';

/** Among the shortest calculations at the best distance, the one with the smallest numbers along the way. */
export function solveForAir(tiles: readonly number[], target: number): Solution {
  const { distance, steps } = solveNumbers(tiles, target);
  const [gentlest] = rank(bestCalculations(tiles, target, distance, [steps.length + 1]));
  return { best: gentlest!.calculation.value, distance, steps: gentlest!.steps };
}

/**
 * Every different calculation at the best distance, the shortest and gentlest first. Reordering or regrouping the terms
 * of a sum, or the factors of a product, makes no new one; nor does adding terms that cancel out.
 */
export function distinctSolutions(tiles: readonly number[], target: number): Step[][] {
  const { distance } = solveNumbers(tiles, target);
  const sizes = tiles.map((_, i) => i + 1);
  const seen = new Set<string>();
  const solutions: Step[][] = [];
  for (const { calculation, steps } of rank(bestCalculations(tiles, target, distance, sizes))) {
    const form = normalForm(calculation);
    if (form === null) continue;
    // When a result equals a tile, two different forms can be written as the same steps.
    const written = formatSteps(steps).split('; ').sort().join();
    if (!seen.has(form) && !seen.has(written)) solutions.push(steps);
    seen.add(form).add(written);
  }
  return solutions;
}

function bestCalculations(tiles: readonly number[], target: number, distance: number, sizes: number[]): Calculation[] {
  return [...new Set([target - distance, target + distance])].flatMap((value) => everyCalculation(tiles, value, sizes));
}

/** By number of steps, then by the largest value before the result, then the next largest, and so on. */
function rank(calculations: Calculation[]): { calculation: Calculation; steps: Step[] }[] {
  return calculations
    .map((calculation) => {
      const steps = stepsOf(calculation);
      const alongTheWay = steps.slice(0, -1).map(({ result }) => result);
      return { calculation, steps, order: [steps.length, ...alongTheWay.sort((a, b) => b - a)] };
    })
    .sort((a, b) => a.order.reduce((difference, value, i) => difference || value - b.order[i]!, 0));
}

interface Term {
  calculation: Calculation;
  /** Subtracted, or divided by. */
  inverted: boolean;
}

const isSum = ({ op }: Step) => op === '+' || op === '-';

/** The same text for every ordering of a calculation; null when it carries terms that cancel out. */
function normalForm(calculation: Calculation): string | null {
  if (!calculation.step) return String(calculation.value);
  const sum = isSum(calculation.step);
  const terms = termsOf(calculation, sum, false);
  const forms = terms.map((term) => normalForm(term.calculation));
  if (forms.includes(null) || somePartCancels(terms, sum)) return null;
  const signs = sum ? '+-' : '*/';
  return `(${terms
    .map(({ inverted }, i) => `${signs[+inverted]}${forms[i]}`)
    .sort()
    .join('')})`;
}

function termsOf(calculation: Calculation, sum: boolean, inverted: boolean): Term[] {
  if (!calculation.step || isSum(calculation.step) !== sum) return [{ calculation, inverted }];
  const inverts = calculation.step.op === '-' || calculation.step.op === '/';
  return [...termsOf(calculation.left, sum, inverted), ...termsOf(calculation.right, sum, inverted !== inverts)];
}

function somePartCancels(terms: Term[], sum: boolean): boolean {
  for (let part = 1; part < 2 ** terms.length - 1; part++) {
    const total = (side: boolean) =>
      terms
        .filter(({ inverted }, i) => part & (1 << i) && inverted === side)
        .reduce((all, { calculation: { value } }) => (sum ? all + value : all * value), sum ? 0 : 1);
    if (total(true) === total(false)) return true;
  }
  return false;
}
