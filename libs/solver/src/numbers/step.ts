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

const SIGNS: Record<Operator, string> = { '+': '+', '-': '−', '*': '×', '/': '÷' };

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
