export type Operator = '+' | '-' | '*' | '/';

export interface Step {
  left: number;
  op: Operator;
  right: number;
  result: number;
}

export interface Solution {
  best: number;
  distance: number;
  /** Empty when `best` is a tile. */
  steps: Step[];
}

export const OPERATORS: readonly Operator[] = ['+', '-', '*', '/'];

/** How each operator is written for a person. */
export const SIGNS: Record<Operator, string> = { '+': '+', '-': '−', '*': '×', '/': '÷' };

/** Plain arithmetic: the result may be zero, negative or a fraction. */
export function operate(left: number, op: Operator, right: number): number {
  if (op === '+') return left + right;
  if (op === '-') return left - right;
  return op === '*' ? left * right : left / right;
}

export function formatOperation(left: number, op: Operator, right: number): string {
  return `${left} ${SIGNS[op]} ${right}`;
}

/** "8 + 8 = 16; 16 × 4 = 64", which `checkCalculation` reads back. */
export function formatSteps(steps: readonly Step[]): string {
  return steps.map(({ left, op, right, result }) => `${formatOperation(left, op, right)} = ${result}`).join('; ');
}

/** The step that makes `result` from two numbers, the larger on the left. */
export function stepTo(result: number, a: number, b: number): Step {
  const left = Math.max(a, b);
  const right = Math.min(a, b);
  return { left, op: OPERATORS.find((op) => operate(left, op, right) === result)!, right, result };
}

/** The larger over the smaller, without the branch that a processor would guess wrong half of the time. */
export function quotientOf(a: number, b: number): number {
  const gap = Math.abs(a - b);
  return (a + b + gap) / (a + b - gap);
}
