import { describe, expect, it } from 'vitest';
import { dictionary } from '../game.fixture.js';
import { FORMATS, scoreLetters, scoreNumbers } from '../index.js';

const PLACE = { number: 1, section: 1, lead: 'a' };
const judge = (part, fields, base) => ({ dictionary, format: { ...base, [part]: { ...base[part], ...fields } } });
const entries = (a, b) => ({ a: { answer: a }, b: { answer: b } });

const words = (fields, a, b, base = FORMATS.tv) =>
  Object.values(
    scoreLetters(judge('letters', fields, base), { ...PLACE, letters: 'GLAUNTIERS', entries: entries(a, b) }).points,
  );

const SCALE = {
  scale: [
    [0, 10],
    [5, 7],
    [10, 5],
  ],
};
const results = (target, a, b, base = FORMATS.tv) =>
  Object.values(
    scoreNumbers(judge('numbers', SCALE, base), {
      ...PLACE,
      tiles: [100, 1, 2, 3, 4, 5],
      target,
      entries: entries(a, b),
    }).points,
  );

describe('scoring that a format may change', () => {
  it('gives its full points to a valid word of every tile, and only the length for a rejected one', () => {
    expect(words({ fullPoints: 18 }, 'granulites', 'granite')).toEqual([18, 0]);
    expect(words({ fullPoints: 18 }, 'glauntiers', 'granite')).toEqual([0, 10]);
  });

  it('hands nothing over, when told not to', () => {
    expect(words({ handOver: false }, 'glauntiers', 'granite')).toEqual([0, 7]);
    expect(words({ handOver: false }, 'glauntier', 'granite', FORMATS.home)).toEqual([0, 0]);
  });

  it.each([
    [105, '100+5', '100+4', [10, 0]],
    [110, '100+5', '100+4', [7, 0]],
    [111, '100+5', '100+4+1', [5, 5]],
    [115, '100+4', '100+5', [0, 5]],
    [116, '100+5', '100+4', [0, 0]],
  ])('scores the nearer result for %i by the scale', (target, a, b, points) => {
    expect(results(target, a, b)).toEqual(points);
  });

  it('goes by the distance from the target, even when nothing comes nearer', () => {
    const best = scoreNumbers(judge('numbers', SCALE, FORMATS.tv), {
      ...PLACE,
      tiles: [100, 1],
      target: 104,
      entries: entries('100+1', ''),
    });
    expect(best).toMatchObject({ best: { distance: 3 }, points: { a: 7, b: 0 } });
  });
});
