import fc from 'fast-check';
import { expect, it } from 'vitest';
import { solveAllTargets } from './all-targets.js';
import { census } from './census.js';
import { anyTiles, seeded } from './draws.fixture.js';
import { classicDraws, everyDraw } from './draws.js';
import { disagreements } from './proof.js';
import { solveNumbers } from './solve.js';

it('lists the tile sets of the classic bag, and those with repeats', () => {
  expect([classicDraws().length, everyDraw().length]).toEqual([13_243, 27_132]);
});

it('finds no disagreement on any tiles, from one to six', () => {
  fc.assert(
    fc.property(anyTiles, (tiles) => void expect(disagreements(tiles)).toEqual([])),
    seeded(40),
  );
});

it.each([
  [
    'a longer calculation',
    (solution) => ({ ...solution, steps: [{ left: 4, op: '+', right: 4, result: 8 }, ...solution.steps] }),
  ],
  ['a false step', (solution) => ({ ...solution, steps: solution.steps.map((step) => ({ ...step, op: '+' })) })],
  ['a worse distance', (solution) => ({ ...solution, distance: 1 })],
])('catches a solver that gives %s', (_, spoil) => {
  const solver = (tiles, target) => (target === 594 ? spoil : (solution) => solution)(solveNumbers(tiles, target));
  expect(disagreements([8, 4, 4, 6, 8, 9], solver).map(({ target }) => target)).toEqual([594]);
});

it('counts in a census what the draws solve one by one', () => {
  const draws = everyDraw().filter((_, i) => i % 97 === 0);
  const exact = draws.map((tiles) => solveAllTargets(tiles).distances.filter((distance) => distance === 0).length);
  const progress = [];
  expect(census(draws, (done, total) => progress.push(done / total))).toEqual({
    sets: draws.length,
    problems: 899 * draws.length,
    solvable: exact.reduce((a, b) => a + b),
    completeSets: exact.filter((count) => count === 899).length,
  });
  expect(progress).toEqual([...progress].sort((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
});
