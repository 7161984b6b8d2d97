import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { LinkWatch } from './link-watch.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it.each([
  [2000, { settled: false, outages: 0 }],
  [60_000, { settled: true, outages: 1 }],
])('after a loss of %i ms has %j, and is settled once the link is back', async (lostFor, expected) => {
  let notify;
  const connection = { link: 'lost', subscribe: (listener) => (notify = listener) };
  const watch = new LinkWatch(connection);
  let settled = false;
  notify();
  void watch.settled.then(() => (settled = true));
  await vi.advanceTimersByTimeAsync(lostFor);
  expect({ settled, outages: watch.outages }).toEqual(expected);

  connection.link = 'open';
  notify();
  await vi.runAllTimersAsync();
  expect({ settled, outages: watch.outages }).toEqual({ ...expected, settled: true });
});
