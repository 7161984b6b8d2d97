import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { OutageDetector } from './outage-detector.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it.each([
  [2000, { settled: false, outages: 0 }],
  [60_000, { settled: true, outages: 1 }],
])('after a loss of %i ms has %j, and is settled once the link is back', async (lostFor, expected) => {
  let notify;
  const connection = { link: 'lost', subscribe: (listener) => (notify = listener) };
  const detector = new OutageDetector(connection);
  let settled = false;
  notify();
  void detector.settled.then(() => (settled = true));
  await vi.advanceTimersByTimeAsync(lostFor);
  expect({ settled, outages: detector.outages }).toEqual(expected);

  connection.link = 'open';
  notify();
  await vi.runAllTimersAsync();
  expect({ settled, outages: detector.outages }).toEqual({ ...expected, settled: true });
});
