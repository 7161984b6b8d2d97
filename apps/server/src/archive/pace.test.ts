import { describe, expect, it } from 'vitest';
import { Pace } from './pace.js';

const GOAL_MS = 3;

function settled(pace, msFor) {
  for (let slice = 0; slice < 30; slice++) pace.learn(pace.size, msFor(pace.size), GOAL_MS);
  return pace.size;
}

describe('the pace of slices', () => {
  it('settles on what fits the goal, within its bounds', () => {
    expect(settled(new Pace(1, 500), (items) => items / 8)).toBe(24);
    expect(settled(new Pace(1, 20), (items) => items / 8)).toBe(20);
    expect(settled(new Pace(5, 20), (items) => items * 8)).toBe(6);
  });

  it('grows by half at most, and shrinks at once', () => {
    const pace = new Pace(10, 500);
    pace.learn(10, 0.1, GOAL_MS);
    expect(pace.size).toBe(15);
    settled(pace, () => 0.1);
    pace.learn(500, 30, GOAL_MS);
    expect(pace.size).toBe(50);
  });

  it('still grows on a disk where every commit outlasts the goal', () => {
    expect(settled(new Pace(10, 500), (items) => 20 + items / 100)).toBeGreaterThan(100);
  });

  it('does not take a slow first slice for a slow disk', () => {
    const pace = new Pace(10, 500);
    pace.learn(10, 15, GOAL_MS);
    expect(settled(pace, (items) => items / 8)).toBe(24);
  });

  it('keeps its size after a short last slice', () => {
    const pace = new Pace(1, 500);
    settled(pace, (items) => items / 8);
    pace.learn(2, 1, GOAL_MS);
    expect(pace.size).toBe(24);
  });
});
