import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ServerClock } from './server-clock.js';

/** A page whose steady clock is `offset` behind the server's. */
function page(offset) {
  const link = { steady: 0, offset };
  const clock = new ServerClock(() => link.steady);
  const ping = (there, back) => {
    const sentAt = link.steady;
    link.steady += there + back;
    clock.sample(sentAt, sentAt + there + link.offset);
  };
  return { link, clock, ping, error: () => clock.now() - link.steady - link.offset };
}

describe('the estimate of the server’s clock', () => {
  it('errs by at most half the difference between the quickest trip each way, whatever the jitter', () => {
    const delay = fc.integer({ min: 5, max: 90 });
    const property = fc.property(fc.array(fc.tuple(delay, delay), { minLength: 1, maxLength: 30 }), (trips) => {
      const { link, ping, error } = page(300_000);
      for (const trip of trips) ping(...trip);
      link.steady += 5000;
      const quickest = (way) => Math.min(...trips.map((trip) => trip[way]));
      expect(error()).toBeCloseTo((quickest(0) - quickest(1)) / 2);
    });
    fc.assert(property, { seed: 1 });
  });

  it('spreads a small correction, so that time never jumps or goes back', () => {
    const { link, clock, ping, error } = page(300_000);
    ping(81, 1);
    const before = clock.now();
    ping(1, 1);
    expect(clock.now() - before).toBe(2);
    link.steady += 1000;
    expect(error()).toBe(0);
  });

  it('follows at once after a sleep', () => {
    const { link, ping, error } = page(300_000);
    ping(1, 1);
    link.offset += 3_600_000;
    ping(2, 2);
    expect(error()).toBe(0);
  });
});
