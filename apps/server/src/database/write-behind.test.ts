import { setImmediate } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { WriteBehind } from './write-behind.js';

function write(behind, path, pages) {
  while (pages-- > 0) behind.wrote(path);
  return setImmediate();
}

it('flushes each written file once, when enough pages wait', async () => {
  const flush = vi.fn(async () => undefined);
  const behind = new WriteBehind(flush);
  await write(behind, 'rounds', 31);
  expect(flush).not.toHaveBeenCalled();
  await write(behind, 'answers', 1);
  await write(behind, 'games', 1);
  expect(flush.mock.calls).toEqual([['rounds'], ['answers']]);
});

it('keeps a failure of the disk for the next sync', async () => {
  const behind = new WriteBehind(() => Promise.reject(new Error('EIO')));
  await write(behind, 'rounds', 32);
  expect(() => behind.throwFailure()).toThrow('EIO');
});
