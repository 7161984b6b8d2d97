import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkCalculation } from '../claims/check.js';
import { bruteForce, nearestIn } from './brute-force.js';
import { anyTiles, everyPlay, problem, seeded, showTarget, showTiles } from './draws.fixture.js';
import { nearestAround, solveNumbers } from './solve.js';
import { formatSteps } from './step.js';

const solve = (text) => solveNumbers(...problem(text));

describe('solveNumbers', () => {
  it.each([
    ['8 4 4 6 8 9 → 594', 594, 4],
    ['100 75 6 9 5 1 → 100', 100, 0],
    ['1 1 2 2 3 3 → 999', 81, 5],
    ['100 100 100 100 100 100 → 999', 600, 5],
    ['100 → 5', 100, 0],
    ['100 10 → 999', 1000, 1],
    ['1000 1000 1000 1000 1000 1000 → 999999', 999_999, 3],
  ])('%s comes to %d in %d steps', (text, best, steps) => {
    expect(solve(text).best).toBe(best);
    expect(solve(text).steps).toHaveLength(steps);
  });

  it.each([
    ['3 3 25 50 75 100 → 996', 99_600],
    ['6 75 75 75 75 100 → 703', 421_875],
  ])('puts no cap on the way: %s', (text, largest) => {
    const { distance, steps } = solve(text);
    expect([distance, Math.max(...steps.map(({ result }) => result))]).toEqual([0, largest]);
  });

  it('takes the shorter of two equally near results', () => {
    expect(solve('10 2 14 → 13')).toMatchObject({ best: 14, steps: [] });
    expect(solve('100 2 → 101')).toMatchObject({ best: 100, steps: [] });
  });

  it('agrees with the brute force on any tiles', () => {
    fc.assert(
      fc.property(anyTiles, fc.integer({ min: 1, max: 20_000 }), (tiles, target) => {
        const { distance, steps } = solveNumbers(tiles, target);
        expect({ distance, operations: steps.length }).toEqual(nearestIn(bruteForce(tiles, 2 * target + 1000), target));
      }),
      seeded(200),
    );
  });

  it('gives a calculation that the checker accepts', () => {
    fc.assert(
      fc.property(showTiles, showTarget, (tiles, target) => {
        const { best, steps } = solveNumbers(tiles, target);
        expect(checkCalculation(tiles, formatSteps(steps) || String(best), best)).toEqual({
          valid: true,
          result: best,
          steps,
        });
      }),
      seeded(500),
    );
  });

  it('depends neither on the order of the tiles nor on what was solved before', () => {
    const orders = showTiles.chain((tiles) =>
      fc.tuple(fc.constant(tiles), fc.shuffledSubarray(tiles, { minLength: 6 })),
    );
    fc.assert(
      fc.property(orders, showTarget, ([tiles, shuffled], target) => {
        const first = solveNumbers(tiles, target);
        solveNumbers(tiles, 999_983);
        expect(solveNumbers(shuffled, target)).toEqual(first);
        solveNumbers([7], 1);
        expect(solveNumbers(shuffled, target)).toEqual(first);
      }),
      seeded(200),
    );
  });

  it.each([
    [[], 100, '1 to 6 tiles'],
    [[1, 2, 3, 4, 5, 6, 7], 100, '1 to 6 tiles'],
    [[0, 2], 100, 'not 0'],
    [[2.5], 100, 'not 2.5'],
    [[1e9, 1e9, 1e9], 100, 'too large'],
    [[1e300], 100, 'too large'],
    [[1, 2], 0, 'a target'],
    [[1, 2], NaN, 'a target'],
  ])('refuses %j for %d', (tiles, target, cause) => expect(() => solveNumbers(tiles, target)).toThrow(cause));
});

describe('nearestAround', () => {
  it('has nothing above the greatest value, or below the least', () => {
    expect(nearestAround(...problem('1 1 2 2 3 3 → 500'))).toMatchObject({
      below: { best: 81, distance: 419 },
      above: null,
    });
    expect(nearestAround(...problem('25 100 → 4'))).toMatchObject({ below: null, above: { best: 25, steps: [] } });
  });

  it('agrees with the brute force on each side', () => {
    fc.assert(
      fc.property(showTiles, showTarget, (tiles, target) => {
        const made = [...bruteForce(tiles, 20_000).entries()].filter(([, operations]) => operations < 6);
        const { below, above } = nearestAround(tiles, target);
        const brief = (solution) =>
          solution && solution.best <= 20_000 ? [solution.best, solution.steps.length] : undefined;
        expect(brief(below)).toEqual(made.findLast(([value]) => value < target));
        expect(brief(above)).toEqual(made.find(([value]) => value > target));
      }),
      seeded(50),
    );
  });
});

it('has a brute force that agrees with playing out every move', () => {
  fc.assert(
    fc.property(showTiles, (six) => {
      const tiles = six.slice(1);
      const fewest = new Uint8Array(2001).fill(255);
      for (const tile of tiles) fewest[tile] = 0;
      for (const results of everyPlay(tiles)) fewest[results.at(-1)] = Math.min(fewest[results.at(-1)], results.length);
      expect(bruteForce(tiles, 2000).join()).toBe(fewest.join());
    }),
    seeded(10),
  );
});
