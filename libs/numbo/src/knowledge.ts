import { calculate, likeness, type Operator, type Step } from './arithmetic.js';

/** Something known by heart, linked to the nodes of its two operands. */
export interface Fact extends Step {
  readonly leftNode: number;
  readonly rightNode: number;
  /** How readily it comes to mind, up to 1. */
  readonly familiarity: number;
}

/** A link from any number to a landmark that it resembles. */
export interface Resemblance {
  readonly node: number;
  readonly strength: number;
  /** The facts whose result is that landmark. */
  readonly facts: readonly Fact[];
}

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const pairs = (lefts: number[], rights: number[]) =>
  lefts.flatMap((left) => rights.filter((right) => right >= left).map((right) => [left, right] as const));

const TENS = [10, 20, 30, 40, 50];
const QUARTERS = [25, 50, 75, 100];
const SUMS = [
  ...pairs(range(1, 10), range(1, 10)),
  ...pairs([5], [15, 20, 25]),
  ...pairs(TENS, TENS.slice(1)),
  ...pairs(QUARTERS, QUARTERS),
];
const PRODUCTS = [
  ...pairs(range(2, 10), [...range(2, 10), 20, 30, 40, 60, 70, 80, 90, ...QUARTERS]),
  ...pairs(range(2, 5), [11, 12, 15]),
  ...[11, 12, 15, 20, 25, 30].map((side) => [side, side] as const),
];

/** A sum is also known as two differences, and a product, more dimly, as two quotients. */
function readings(table: (readonly [number, number])[], op: Operator, inverse: Operator, inverseFamiliarity: number) {
  return table.flatMap(([left, right]) => {
    const result = calculate(left, op, right);
    const backwards = [...new Set([left, right])].map((part) => ({
      left: result,
      op: inverse,
      right: part,
      result: calculate(result, inverse, part),
      familiarity: inverseFamiliarity,
    }));
    return [{ left, op, right, result, familiarity: 1 }, ...backwards];
  });
}

const KNOWN = [...readings(SUMS, '+', '-', 0.6), ...readings(PRODUCTS, '*', '/', 0.1)];

/** The numbers that have a node of their own, in rising order. */
export const LANDMARKS = [...new Set(KNOWN.map(({ result }) => result))].sort((a, b) => a - b);

const FACTS_BY_NODE = LANDMARKS.map((landmark) =>
  KNOWN.filter(({ result }) => result === landmark).map((fact): Fact => ({
    ...fact,
    leftNode: LANDMARKS.indexOf(fact.left),
    rightNode: LANDMARKS.indexOf(fact.right),
  })),
);

/** Past this, a number resembles no landmark. */
const HORIZON = 1300;
const NEIGHBOURS = 5;
const resemblances = new Array<Resemblance[] | undefined>(HORIZON + 1);

/** The few landmarks that a number brings to mind, nearest first. */
export function landmarksLike(value: number): readonly Resemblance[] {
  if (value > HORIZON) return [];
  return (resemblances[value] ??= LANDMARKS.map((landmark, node) => ({ landmark, node }))
    .filter(({ landmark }) => likeness(value, landmark) > 0)
    .sort((a, b) => Math.abs(a.landmark - value) - Math.abs(b.landmark - value))
    .slice(0, NEIGHBOURS)
    .map(({ landmark, node }, rank) => ({
      node,
      strength: likeness(value, landmark) / (1 + rank / 2),
      facts: FACTS_BY_NODE[node] ?? [],
    })));
}
