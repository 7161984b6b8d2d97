import { expect, it } from 'vitest';
import { SoundTrack } from './sound-track.js';

/** A steady level, for so many milliseconds. */
const tone = (level, ms) => new Float32Array(96 * ms).fill(level);

function levelsAt(track, instants) {
  const wav = Buffer.concat([...track.wav(10_000, 3)]);
  expect(wav.length).toBe(44 + 3 * 192_000);
  return instants.map((at) => Math.round((wav.readInt16LE(44 + (at - 10_000) * 192) / 0x7fff) * 100) / 100);
}

it('adds sounds up across the seconds, and drops those that a later picture came before', () => {
  const track = new SoundTrack();
  const [long, short] = [tone(0.5, 400), tone(0.75, 100)];
  track.follow(10_000, [
    { at: 10_800, samples: long },
    { at: 12_000, samples: long },
  ]);
  track.follow(11_000, [{ at: 11_100, samples: short }]);
  expect(levelsAt(track, [10_799, 10_800, 11_050, 11_150, 11_200, 12_100])).toEqual([0, 0.5, 0.5, 1, 0, 0]);
});

it('loops a bed once, through pictures that keep it, until one that does not', () => {
  const track = new SoundTrack();
  const bed = { at: 10_000, until: 40_000, samples: tone(0.25, 300) };
  track.follow(10_000, [bed]);
  track.follow(11_000, [bed]);
  track.follow(12_000, []);
  expect(levelsAt(track, [10_000, 10_999, 11_000, 11_999, 12_000])).toEqual([0.25, 0.25, 0.25, 0.25, 0]);
});
