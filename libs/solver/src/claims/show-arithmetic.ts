import { operate } from '../numbers/step.js';
import type { Attempt } from './attempt.js';
import type { Arithmetic, Place, Reading } from './expression.js';
import * as faults from './faults.js';

/** The place with one free copy of the value taken in hand. */
export function take(place: Place, value: number): Reading {
  const index = place.free.indexOf(value);
  return { ...place, value, free: place.free.filter((_, i) => i !== index) };
}

function copiesOf(value: number, tiles: readonly number[], { steps }: Place): number {
  return [...tiles, ...steps.map(({ result }) => result)].filter((number) => number === value).length;
}

/** The show's rules: each tile and each result once at most, and only positive whole numbers. */
export function showArithmetic(attempt: Attempt, tiles: readonly number[]): Arithmetic {
  return {
    numbers(place) {
      const written = attempt.tokensAt(place.at, 'number');
      const isFree = ({ value }: { value: number }) => place.free.includes(value);
      const beginsAFreeNumber = (digits: string) => place.free.some((value) => String(value).startsWith(digits));
      if (
        written.some(({ value, next }) => attempt.isEnd(next) && beginsAFreeNumber(String(value)) && !isFree({ value }))
      ) {
        attempt.unfinished ??= place.steps;
      }
      if (!written.some(isFree)) {
        // In "8+7 100×4" the fault is the 7, not 7100.
        const { value } =
          written.find(({ value }) => copiesOf(value, tiles, place) > 0) ??
          written.find(({ next }) => attempt.tokensAt(next, 'number').some(isFree)) ??
          written.find(({ value }) => !Number.isInteger(value) && place.steps.length === 0) ??
          written[0]!;
        attempt.fail(
          place.at + 1,
          faults.unavailable(value, copiesOf(value, tiles, place), place.steps.length + 1),
          place.steps,
        );
      }
      return written.filter(isFree).map(({ value, next }) => take({ ...place, at: next }, value));
    },
    apply(left, op, right) {
      const fault = faults.forbidden(left, op, right.value, right.steps.length + 1);
      if (fault) return void attempt.fail(right.at, fault, right.steps, right.steps.length + 1);
      const result = operate(left, op, right.value);
      return { ...right, value: result, steps: [...right.steps, { left, op, right: right.value, result }] };
    },
  };
}

/** For the right-hand side of "(8 + 8) × 4 = 16 × 4", which names numbers again without using them up. */
export function restatingArithmetic(attempt: Attempt, tiles: readonly number[]): Arithmetic {
  return {
    silent: true,
    numbers: (place) =>
      attempt
        .tokensAt(place.at, 'number')
        .filter(({ value }) => copiesOf(value, tiles, place) > 0)
        .map(({ value, next }) => ({ ...place, value, at: next })),
    apply: (left, op, right) =>
      faults.forbidden(left, op, right.value, 0) ? undefined : { ...right, value: operate(left, op, right.value) },
  };
}
