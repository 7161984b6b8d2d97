import { expect, it } from 'vitest';
import { Allowance } from './allowance.js';

it('allows a burst, then a steady rate, to each caller apart', () => {
  const allowance = new Allowance(2, 1);
  allowance.spend('one', 0);
  allowance.spend('one', 0);
  expect(() => allowance.spend('one', 900)).toThrow('too many requests');
  allowance.spend('other', 900);
  allowance.spend('one', 1000);
  expect(() => allowance.spend('one', 1000)).toThrow('too many requests');
});
