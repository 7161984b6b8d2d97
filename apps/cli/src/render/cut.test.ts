import { expect, it } from 'vitest';
import { cutOf } from './cut.js';

/** Each entry is a round and the second at which its picture came up. */
const recording = (...entries) =>
  entries.map(([round, second]) => ({ round, picture: { at: second * 1000, graphics: ['score-bug'] } }));

const GAME = recording([null, 100], [1, 110], [1, 120], [2, 150], [null, 160]);

it('holds the last picture of a game, then takes everything off', () => {
  const cut = cutOf(GAME, { fps: 25 });
  expect(cut).toMatchObject({ startsAt: 100_000, frames: 66 * 25 });
  expect(cut.pictures.at(-1)).toMatchObject({ at: 165_000, graphics: [] });
});

it('ends a round when it left the air', () => {
  const { pictures, frames } = cutOf(GAME, { fps: 50, round: 1 });
  expect(pictures.map(({ at }) => at / 1000)).toEqual([110, 120, 150]);
  expect(frames).toBe(41 * 50);
});

it('keeps the end of a round that an undo came back to', () => {
  const undone = recording([1, 0], [2, 10], [1, 20], [2, 30]);
  expect(cutOf(undone, { fps: 25, round: 1 }).pictures.map(({ at }) => at / 1000)).toEqual([0, 10, 20, 30]);
});

it('takes a part, and no more than there is', () => {
  expect(cutOf(GAME, { fps: 60, from: 2.5, seconds: 2 })).toMatchObject({ startsAt: 102_500, frames: 120 });
  expect(cutOf(GAME, { fps: 60, from: 65, seconds: 20 }).frames).toBe(60);
});

it('refuses what is not there, and a game left running overnight', () => {
  expect(() => cutOf(GAME, { fps: 25, round: 3 })).toThrow(/the last that did is round 2/);
  expect(() => cutOf(GAME, { fps: 25, from: 66 })).toThrow(/past the end/);
  expect(() => cutOf([], { fps: 25 })).toThrow(/No round/);
  expect(() => cutOf(recording([1, 0], [1, 40_000]), { fps: 25 })).toThrow(/more than 6 hours/);
});
