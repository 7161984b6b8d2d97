export type Operator = '+' | '-' | '*' | '/';

export interface Step {
  readonly left: number;
  readonly op: Operator;
  readonly right: number;
  readonly result: number;
}

/** The result of an operation, or 0 when it is not a positive integer and so cannot be played. */
export function calculate(left: number, op: Operator, right: number): number {
  switch (op) {
    case '+':
      return left + right;
    case '-':
      return Math.max(0, left - right);
    case '*':
      return left * right;
    case '/':
      return right > 0 && left % right === 0 ? left / right : 0;
  }
}

/** How alike two numbers look: 1 when equal, less within 10, 20 and 30%, and 0 beyond. */
export function likeness(value: number, model: number): number {
  if (value === model) return 1;
  const gap = Math.abs(value - model) / model;
  if (gap <= 0.1) return 0.5;
  if (gap <= 0.2) return 0.25;
  return gap <= 0.3 ? 0.1 : 0;
}

/** From 0 to 1: round numbers catch the eye. */
export function roundness(value: number): number {
  if (value % 100 === 0) return 1;
  if (value % 10 === 0 || value % 25 === 0) return 0.6;
  return value % 5 === 0 ? 0.3 : 0;
}
