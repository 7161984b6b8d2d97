import { Picture } from '@dcdl/protocol';
import { expect, it } from 'vitest';
import { pictureFrom } from './picture.js';
import { examplesOf, stepCount, TEMPLATES } from './templates.js';

const START = { step: 0, since: 0 };

it.each(Object.keys(TEMPLATES))('makes a picture that a studio could send for each step of %s', (graphic) => {
  for (let step = 0; step < stepCount(graphic); step++) {
    const { game } = pictureFrom(graphic, examplesOf(graphic), { step, since: 0 });
    expect(Picture.shape.game.safeParse({ ...game, rules: { ...game.rules, name: 'tv' } }).error).toBeUndefined();
  }
});

it('marks who took each round on the score bug, and the round in play', () => {
  const { game } = pictureFrom('score-bug', { taken: 'A, b ab -' }, START);
  expect(game.rounds.map(({ points }) => `${points.a}${points.b}`)).toEqual(['10', '01', '11', '00']);
  expect(game.round.number).toBe(5);
  expect(() => pictureFrom('score-bug', { taken: 'a c' }, START)).toThrow(/taken must be/);
});

it('finds the best count when none is typed', () => {
  const { game } = pictureFrom('best', { tiles: '8 4 4 6 8 9', target: '594' }, START);
  expect(game.round.best).toMatchObject({ best: 594, distance: 0 });
});

it('refuses a numbers sprint whose target cannot be reached', () => {
  const fields = { ...examplesOf('sprint'), tiles: '1 1 2 2 3 3', target: '999', solution: '' };
  expect(() => pictureFrom('sprint', fields, { step: stepCount('sprint') - 1, since: 0 })).toThrow(
    /reaches the target/,
  );
});
