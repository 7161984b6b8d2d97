import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Buzzers, timePress } from './buzzers.js';

const WINDOW_MS = 150;

describe('the time of a press', () => {
  it.each([
    ['is believed within the round trip', 920, 160, 920],
    ['is no earlier than the round trip allows', 500, 20, 980],
    ['is no earlier than the window, however slow the link', 0, 5000, 1000 - WINDOW_MS],
    ['is no later than its arrival', 2000, 20, 1000],
    ['is its arrival when no round trip is known', 920, null, 1000],
    ['is its arrival when none is claimed', undefined, 160, 1000],
  ])('%s', (_, claimed, roundTrip, trusted) => expect(timePress(claimed, 1000, roundTrip, WINDOW_MS).at).toBe(trusted));

  it('is in doubt by half the round trip, and by any delay past the window', () => {
    expect(timePress(750, 1000, 500, 600)).toEqual({ at: 750, margin: 250 });
    expect(timePress(750, 1000, 500, WINDOW_MS)).toEqual({ at: 850, margin: 350 });
  });
});

describe('a race', () => {
  function race() {
    vi.useFakeTimers({ now: 1000 });
    onTestFinished(() => vi.useRealTimers());
    const settled = [];
    return {
      settled,
      buzzers: new Buzzers({
        now: Date.now,
        window: () => WINDOW_MS,
        counts: ({ at }) => at >= 900,
        settle: async (presses) => settled.push(presses),
      }),
    };
  }

  it('waits for a press that is on its way, and keeps only each seat’s first that counts', async () => {
    const { buzzers, settled } = race();
    expect(await buzzers.press({ seat: 'b', at: 800 })).toMatchObject({ reason: 'press-ignored' });
    buzzers.press({ seat: 'a', at: 1000 });
    buzzers.press({ seat: 'a', at: 1001 });
    await vi.advanceTimersByTimeAsync(WINDOW_MS - 1);
    await buzzers.press({ seat: 'b', at: 999 });
    expect(settled).toEqual([
      [
        { seat: 'a', at: 1000 },
        { seat: 'b', at: 999 },
      ],
    ]);
  });

  it('waits no longer than the window', async () => {
    const { buzzers, settled } = race();
    buzzers.press({ seat: 'a', at: 1000 });
    await vi.advanceTimersByTimeAsync(WINDOW_MS + 2);
    expect(settled).toEqual([[{ seat: 'a', at: 1000 }]]);
  });
});
