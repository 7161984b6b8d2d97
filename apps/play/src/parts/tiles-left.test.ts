import { expect, it } from 'vitest';
import { tilesAfter } from './tiles-left.js';

const values = (steps) => tilesAfter([8, 4, 4, 6, 8, 9], steps).map(({ value }) => value);

it('takes away the numbers used, repeated ones too, and puts the result in their place', () => {
  const sum = { left: 8, op: '+', right: 8, result: 16 };
  expect(values([sum])).toEqual([16, 4, 4, 6, 9]);
  expect(values([sum, { left: 4, op: '*', right: 16, result: 64 }])).toEqual([64, 4, 6, 9]);
});
