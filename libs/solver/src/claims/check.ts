import type { Fault } from '../fault.js';
import { solveNumbers } from '../numbers/solve.js';
import type { Solution, Step } from '../numbers/step.js';
import { attemptsAt } from './attempt.js';
import { CalculationReader } from './calculation.js';

export type CalculationVerdict =
  | { valid: true; result: number; steps: Step[] }
  | { valid: false; fault: Fault; /** The sound steps before the fault. */ steps: Step[] };

export type Continuation =
  | { valid: true; steps: Step[]; remaining: number[]; reachable: boolean; rest: Solution }
  | { valid: false; fault: Fault };

/** Judges a calculation as it was written or said. It is valid if any reading of it is, and ends as announced. */
export function checkCalculation(tiles: readonly number[], text: string, announced?: number): CalculationVerdict {
  const attempts = attemptsAt(text);
  if (!Array.isArray(attempts)) return { valid: false, fault: attempts, steps: [] };
  for (const attempt of attempts) {
    const reading = new CalculationReader(attempt, tiles, announced).read();
    if (reading) return { valid: true, result: reading.value, steps: reading.steps };
  }
  return { valid: false, ...attempts[0]!.failure };
}

/** Where a half-entered calculation stands: the numbers that it leaves, and the best that they can still do. */
export function continueCalculation(tiles: readonly number[], target: number, text: string): Continuation {
  const attempts = attemptsAt(text, { halfTyped: true });
  if (!Array.isArray(attempts)) return { valid: false, fault: attempts };
  for (const attempt of attempts) {
    const steps = attempt.isEnd(0) ? [] : (new CalculationReader(attempt, tiles).read()?.steps ?? attempt.unfinished);
    if (!steps) continue;
    const remaining = [...tiles];
    for (const { left, right, result } of steps) {
      for (const used of [left, right]) remaining.splice(remaining.indexOf(used), 1);
      remaining.push(result);
    }
    const rest = solveNumbers(remaining, target);
    return { valid: true, steps, remaining, reachable: rest.distance === 0, rest };
  }
  return { valid: false, fault: attempts[0]!.failure.fault };
}
