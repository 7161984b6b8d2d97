import { afterEach, expect, it, vi } from 'vitest';
import { RateLimit } from './rate-limit.js';

afterEach(() => vi.useRealTimers());

it('allows so many times in a period, to each caller apart', async () => {
  vi.useFakeTimers();
  const limit = new RateLimit(2, 10);
  expect([await limit.allows('one'), await limit.allows('one')]).toEqual([true, true]);
  expect([await limit.allows('one'), await limit.allows('other')]).toEqual([false, true]);
  vi.advanceTimersByTime(10_001);
  expect(await limit.allows('one')).toBe(true);
});
