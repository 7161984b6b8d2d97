import { describe, expect, it } from 'vitest';
import { timecode, timeOfDay } from './timecode.js';

/** The first millisecond of a frame at a thousand-and-first rate. */
const startOf = (frame: number, nominal: number) => Math.ceil((frame * 1001) / nominal);

describe('timecode', () => {
  it.each([
    ['24', '14:05:09:12'],
    ['25', '14:05:09:13'],
    ['30', '14:05:09:15'],
    ['50', '14:05:09:26'],
    ['60', '14:05:09:31'],
  ] as const)('follows the time of day at %s frames a second', (rate, expected) => {
    const ms = Date.UTC(1970, 0, 1, 14, 5, 9, 520);
    expect(timeOfDay(ms)).toBe('14:05:09.520');
    expect(timecode(ms, rate)).toBe(expected);
  });

  it.each([
    ['29.97', 30, 2],
    ['59.94', 60, 4],
  ] as const)('numbers the frames at %s as a drop-frame counter does', (rate, nominal, dropped) => {
    const wrong = [];
    let frame = 0;
    for (let second = 0; second < 21 * 60; second++) {
      const skips = second % 60 === 0 && second % 600 !== 0;
      const clock = timeOfDay(second * 1000).slice(0, 8);
      for (let number = skips ? dropped : 0; number < nominal; number++) {
        const found = timecode(startOf(frame++, nominal), rate);
        if (found !== `${clock};${String(number).padStart(2, '0')}`) wrong.push(found);
      }
    }
    expect(wrong).toEqual([]);
  });

  it('wraps where drop-frame runs ahead of midnight', () => {
    expect(timecode(86_399_999, '29.97')).toBe('00:00:00;02');
  });
});
