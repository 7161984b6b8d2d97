import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkCalculation } from '../claims/check.js';
import { anyTiles, everyPlay, problem, seeded, showTarget, showTiles } from './draws.fixture.js';
import { distinctSolutions, solveForAir } from './for-air.js';
import { solveNumbers } from './solve.js';
import { formatSteps } from './step.js';

describe('solveForAir', () => {
  it('divides before it multiplies', () => {
    expect(formatSteps(solveForAir(...problem('100 25 75 → 300')).steps)).toBe('75 ÷ 25 = 3; 100 × 3 = 300');
  });

  it('is as near and as short as the solver, and passes the checker', () => {
    fc.assert(
      fc.property(fc.oneof(showTiles, anyTiles), showTarget, (tiles, target) => {
        const [air, plain] = [solveForAir(tiles, target), solveNumbers(tiles, target)];
        expect([air.distance, air.steps.length]).toEqual([plain.distance, plain.steps.length]);
        expect(checkCalculation(tiles, formatSteps(air.steps) || String(air.best), air.best).valid).toBe(true);
      }),
      seeded(150),
    );
  });

  it('has the lowest peak of all the shortest calculations', () => {
    const peak = (results) => Math.max(0, ...results.slice(0, -1));
    fc.assert(
      fc.property(showTiles, showTarget, (six, target) => {
        const tiles = six.slice(1);
        const { distance, steps } = solveForAir(tiles, target);
        fc.pre(steps.length > 0);
        const rivals = [...everyPlay(tiles)].filter(
          (play) => play.length === steps.length && Math.abs(play.at(-1) - target) === distance,
        );
        expect(peak(steps.map(({ result }) => result))).toBe(Math.min(...rivals.map(peak)));
      }),
      seeded(15),
    );
  });
});

describe('distinctSolutions', () => {
  it.each([
    ['2 2 → 4', ['2 + 2 = 4', '2 × 2 = 4']],
    ['100 7 7 1 → 100', ['']],
    ['2 3 7 → 42', ['3 × 2 = 6; 7 × 6 = 42']],
    ['10 2 → 10', ['']],
    ['7 3 → 4', ['7 − 3 = 4']],
  ])('%s has %j', (text, all) => expect(distinctSolutions(...problem(text)).map(formatSteps)).toEqual(all));

  it('keeps the longer ways round', () => {
    expect(distinctSolutions(...problem('1 2 4 8 → 15')).map(formatSteps)).toEqual(
      expect.arrayContaining(['8 × 2 = 16; 16 − 1 = 15', '2 + 1 = 3; 4 + 3 = 7; 8 + 7 = 15']),
    );
  });

  it('counts a sum once, however it is ordered or grouped', () => {
    const sums = distinctSolutions(...problem('100 75 50 25 9 8 → 249')).filter((steps) =>
      steps.every(({ op }) => op === '+' || op === '-'),
    );
    expect(sums).toHaveLength(1);
  });

  it('gives both sides when the target is out of reach', () => {
    expect(distinctSolutions(...problem('10 2 → 16')).map(formatSteps)).toEqual(['10 + 2 = 12', '10 × 2 = 20']);
  });

  it('gives valid, different calculations, the shortest first', () => {
    fc.assert(
      fc.property(showTiles, showTarget, (tiles, target) => {
        const { distance, steps } = solveNumbers(tiles, target);
        const all = distinctSolutions(tiles, target);
        expect(all[0]).toHaveLength(steps.length);
        expect(new Set(all.map((one) => formatSteps(one).split('; ').sort().join())).size).toBe(all.length);
        for (const one of all)
          expect(Math.abs(checkCalculation(tiles, formatSteps(one)).result - target)).toBe(distance);
      }),
      seeded(30),
    );
  });
});
