export const SAMPLE_RATE = 48_000;
const CHANNELS = 2;
const SAMPLE_BYTES = 2;

/** A sound on the recording's clock. With `until`, it loops. */
export interface Heard {
  at: number;
  until?: number;
  /** Left and right in turn, from −1 to 1. */
  samples: Float32Array;
}

/** Gathers the sounds of a render as an output would have played them, and mixes them. */
export class SoundTrack {
  private sounds: (Heard & { from: number })[] = [];

  /** A picture's sounds replace those that have not begun, and the loop that was running. */
  follow(at: number, heard: Heard[]): void {
    const begun = this.sounds.filter((sound) => sound.from < at || (sound.from === at && sound.until === undefined));
    this.sounds = begun.map((sound) =>
      sound.until === undefined ? sound : { ...sound, until: Math.min(sound.until, at) },
    );
    for (const sound of heard) {
      const isNew = !this.sounds.some((other) => other.at === sound.at && other.samples === sound.samples);
      if (sound.until !== undefined || (isNew && sound.at >= at))
        this.sounds.push({ ...sound, from: Math.max(sound.at, at) });
    }
  }

  /** A 16-bit stereo WAV file, a second at a time. */
  *wav(startsAt: number, seconds: number): Generator<Buffer> {
    const length = Math.round(seconds * SAMPLE_RATE);
    const indexOf = (instant: number) => CHANNELS * Math.round(((instant - startsAt) / 1000) * SAMPLE_RATE);
    yield wavHeader(length * CHANNELS * SAMPLE_BYTES);
    for (let first = 0; first < length * CHANNELS; first += SAMPLE_RATE * CHANNELS) {
      const mix = new Float32Array(Math.min(SAMPLE_RATE * CHANNELS, length * CHANNELS - first));
      for (const { at, from, until, samples } of this.sounds) {
        const origin = indexOf(at) - first;
        const end = Math.min(mix.length, until === undefined ? origin + samples.length : indexOf(until) - first);
        for (let i = Math.max(0, indexOf(from) - first); i < end; i++) {
          mix[i] = (mix[i] ?? 0) + (samples[(i - origin) % samples.length] ?? 0);
        }
      }
      const bytes = Buffer.alloc(mix.length * SAMPLE_BYTES);
      mix.forEach(
        (level, i) =>
          level && bytes.writeInt16LE(Math.round(Math.max(-1, Math.min(1, level)) * 0x7fff), i * SAMPLE_BYTES),
      );
      yield bytes;
    }
  }
}

function wavHeader(dataBytes: number): Buffer {
  const PCM = 1;
  const header = Buffer.from('RIFF....WAVEfmt ....................data....', 'latin1');
  header.writeUInt32LE(36 + dataBytes, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(PCM, 20);
  header.writeUInt16LE(CHANNELS, 22);
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(SAMPLE_RATE * CHANNELS * SAMPLE_BYTES, 28);
  header.writeUInt16LE(CHANNELS * SAMPLE_BYTES, 32);
  header.writeUInt16LE(8 * SAMPLE_BYTES, 34);
  header.writeUInt32LE(dataBytes, 40);
  return header;
}
