import { describe, expect, it } from 'vitest';
import { cueSheet } from './cue-sheet.js';

describe('a cue sheet', () => {
  it('starts at once, keeps short gaps and closes long ones', () => {
    const beats = [4000, 4100, 8000];
    expect(beats.map(cueSheet(beats, 50, []))).toEqual([50, 150, 800]);
  });

  it('holds a verdict back until the calculation before it has had its turn, but not the clock', () => {
    expect([0, 8000].map(cueSheet([0, 8000], 50, [{ beat: 7900, start: 3000 }]))).toEqual([50, 3100]);
  });
});
