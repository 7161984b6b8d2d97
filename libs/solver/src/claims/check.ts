import type { Fault } from '../fault.js';
import { solveNumbers } from '../numbers/solve.js';
import { operate, type Operator, type Solution, type Step } from '../numbers/step.js';

export type CalculationVerdict =
  { valid: true; result: number; steps: Step[] } | { valid: false; fault: Fault; steps: Step[] };
export type Continuation =
  | { valid: true; steps: Step[]; remaining: number[]; reachable: boolean; rest: Solution }
  | { valid: false; fault: Fault };
export type MentalValue = { valid: true; value: number } | { valid: false; fault: Fault };

const fault = (reason: string): Fault => ({ reason, message: { fr: reason, en: reason } });

function run(pool: number[] | null, text: string, steps: Step[]): number {
  const tokens: string[] =
    text
      .toLowerCase()
      .replace(/[x×]|fois/g, '*')
      .replace(/−|moins/g, '-')
      .replace(/plus/g, '+')
      .replace(/[÷:]/g, '/')
      .match(/\d+|[^\s;,]/g) ?? [];
  let at = 0;
  let last = 0;
  const atom = (): number => {
    const token = tokens[at++] ?? '';
    if (token === '(') {
      const value = chain('+-');
      if (tokens[at++] !== ')') throw new Error('unreadable');
      return value;
    }
    if (!/^\d/.test(token)) throw new Error('unreadable');
    if (pool && !pool.includes(Number(token))) throw new Error('number-not-available');
    pool?.splice(pool.indexOf(Number(token)), 1);
    return Number(token);
  };
  const chain = (signs: string): number => {
    const operand = () => (signs === '+-' ? chain('*/') : atom());
    let left = operand();
    while (signs.includes(tokens[at] ?? '?')) {
      const op = tokens[at++] as Operator;
      const right = operand();
      const result = operate(left, op, right);
      if (result <= 0 || !Number.isInteger(result)) throw new Error('not-a-positive-integer');
      steps.push({ left, op, right, result });
      left = result;
    }
    return left;
  };
  do {
    if ('+-*/'.includes(tokens[at] ?? '?')) tokens.splice(at, 0, String(last));
    last = chain('+-');
    if (tokens[at] === '=' && Number(tokens[(at += 2) - 1]) !== last) throw new Error('wrong-arithmetic');
    pool?.push(last);
  } while (at < tokens.length);
  return last;
}

export function checkCalculation(tiles: readonly number[], text: string, announced?: number): CalculationVerdict {
  const steps: Step[] = [];
  try {
    const result = run([...tiles], text, steps);
    return announced === undefined || announced === result
      ? { valid: true, result, steps }
      : { valid: false, fault: fault('not-as-announced'), steps };
  } catch (error) {
    return { valid: false, fault: fault((error as Error).message), steps };
  }
}

export function continueCalculation(tiles: readonly number[], target: number, text: string): Continuation {
  const steps: Step[] = [];
  const remaining = [...tiles];
  try {
    const finished = text.replace(/\d*\s*[-+*/×÷−x]\s*$|=\s*$/, '');
    if (finished.trim()) run(remaining, finished, steps);
  } catch (error) {
    return { valid: false, fault: fault((error as Error).message) };
  }
  const rest = solveNumbers(remaining, target);
  return { valid: true, steps, remaining, reachable: rest.distance === 0, rest };
}

export function evaluateMental(text: string): MentalValue {
  try {
    return { valid: true, value: run(null, text, []) };
  } catch (error) {
    return { valid: false, fault: fault((error as Error).message) };
  }
}
