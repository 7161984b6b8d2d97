import { describe, expect, it } from 'vitest';
import { build, read, tearDown } from './codelets/build.js';
import { Mind } from './mind.js';

/** Numbo after it has made 20 × 6 on its way to 114, with nothing left on its rack. */
function afterOneBlock(otherTiles: number[]) {
  const mind = new Mind(114, 20, 1);
  for (const tile of [20, 6, ...otherTiles]) read(mind, tile);
  build(mind, mind.workspace.free[0], '*', mind.workspace.free[1]);
  mind.rack.keep(() => false);
  mind.tick();
  return mind;
}
const table = (mind) => mind.workspace.free.map(({ value }) => value).sort((a, b) => a - b);

describe('the temperature', () => {
  it('rises when free blocks run out, and while nothing moves', () => {
    const mind = afterOneBlock([11, 7, 1]);
    expect(mind.temperature).toBeLessThan(0.1);
    expect(afterOneBlock([]).temperature).toBeGreaterThan(0.7);
    for (let codelet = 0; codelet < 20; codelet++) mind.tick();
    expect(mind.temperature).toBe(1);
  });

  it('decides whether a block is given up', () => {
    const mind = afterOneBlock([11, 7, 1]);
    mind.temperature = 0;
    tearDown(mind);
    expect(table(mind)).toEqual([1, 7, 11, 120]);
    mind.temperature = 1;
    tearDown(mind);
    expect(table(mind)).toEqual([1, 6, 7, 11, 20]);
  });
});

describe('the network', () => {
  it.each([
    [[6, 20], '6*20'],
    [[4, 30], '4*30'],
  ])('recalls for 114 the fact that %j excite', (tiles, expected) => {
    const recalled = Array.from({ length: 100 }, (_, seed) => {
      const mind = new Mind(114, 1, seed);
      for (const tile of tiles) read(mind, tile);
      const { left, op, right } = mind.network.recall(114, mind.chance);
      return `${left}${op}${right}`;
    });
    expect(recalled.filter((fact) => fact === expected).length).toBeGreaterThan(60);
  });
});
