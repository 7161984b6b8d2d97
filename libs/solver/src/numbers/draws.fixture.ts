import fc from 'fast-check';
import { TILE_VALUES } from './draws.js';

export const showTiles = fc.array(fc.constantFrom(...TILE_VALUES), { minLength: 6, maxLength: 6 });
export const anyTiles = fc.array(fc.oneof(fc.constantFrom(...TILE_VALUES), fc.integer({ min: 1, max: 1000 })), {
  minLength: 1,
  maxLength: 6,
});
export const showTarget = fc.integer({ min: 101, max: 999 });

export const seeded = (numRuns) => ({ seed: 594, numRuns });

/** "8 4 4 6 8 9 → 594" as the arguments of a solver. */
export function problem(text: string): [number[], number] {
  const [tiles, target] = text.split(' → ');
  return [tiles.split(' ').map(Number), Number(target)];
}

/** Every calculation, by replacing two numbers with their result. Slow, and unlike both the solver and the brute force. */
export function* everyPlay(numbers: number[], results: number[] = []): Generator<number[]> {
  for (const [i, a] of numbers.entries()) {
    for (const [j, b] of numbers.entries()) {
      if (i === j || a < b) continue;
      for (const result of [a + b, a - b, a * b, a / b].filter((value) => value > 0 && Number.isInteger(value))) {
        yield [...results, result];
        yield* everyPlay([...numbers.filter((_, k) => k !== i && k !== j), result], [...results, result]);
      }
    }
  }
}
