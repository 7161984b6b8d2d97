import { expect, it } from 'vitest';
import { tableAfter } from './table.js';

const values = (steps) => tableAfter([8, 4, 4, 6, 8, 9], steps).map(({ value }) => value);

it('takes the numbers used off the table, repeated ones too, and puts the result in their place', () => {
  const sum = { left: 8, op: '+', right: 8, result: 16 };
  expect(values([sum])).toEqual([16, 4, 4, 6, 9]);
  expect(values([sum, { left: 4, op: '*', right: 16, result: 64 }])).toEqual([64, 4, 6, 9]);
});
