import type { Theme } from '@dcdl/protocol';
import type { Sound } from '../engine/cues.js';
import { bytesOf } from '../engine/theme-files.js';

interface Note {
  wave: OscillatorType;
  hertz: number;
  /** In seconds. */
  length: number;
  level: number;
  after?: number;
}

const VOICES: Record<Sound, Note[]> = {
  tile: [
    { wave: 'triangle', hertz: 1250, length: 0.05, level: 0.1, after: 0.2 },
    { wave: 'sine', hertz: 310, length: 0.09, level: 0.16, after: 0.2 },
  ],
  clock: [{ wave: 'sine', hertz: 988, length: 0.14, level: 0.2 }],
  // A struck plate's partials are not harmonic, and the high ones die first.
  gong: [1, 1.48, 2.09, 2.76, 4.07].map((ratio) => ({
    wave: 'sine',
    hertz: 165 * ratio,
    length: 3 / ratio,
    level: 0.18 / ratio,
  })),
  buzzer: [392, 523].map((hertz) => ({ wave: 'square', hertz, length: 0.6, level: 0.08 })),
  right: [659, 831, 988].map((hertz, index) => ({
    wave: 'triangle',
    hertz,
    length: 0.45,
    level: 0.15,
    after: index * 0.08,
  })),
  wrong: [196, 147].map((hertz, index) => ({ wave: 'sawtooth', hertz, length: 0.4, level: 0.1, after: index * 0.17 })),
};

/** The theme's own sounds. One that the browser cannot decode is left out. */
export type Recordings = Partial<Record<Sound | 'bed', AudioBuffer>>;

export async function decodeSounds(audio: BaseAudioContext, theme: Theme): Promise<Recordings> {
  const decoded = Object.entries(theme.sounds ?? {}).map(([sound, file]) =>
    audio.decodeAudioData(bytesOf(theme, file)).then(
      (buffer) => [[sound, buffer] as const],
      (error) => (console.error(sound, error), []),
    ),
  );
  return Object.fromEntries((await Promise.all(decoded)).flat());
}

/** Plays a sound from `start`, on the audio clock: the theme's recording of it, or else synthesised notes. */
export function voice(
  audio: BaseAudioContext,
  sound: Sound,
  start: number,
  recordings: Recordings,
): AudioScheduledSourceNode[] {
  const buffer = recordings[sound];
  if (!buffer) return VOICES[sound].map((note) => synthesise(audio, note, start));
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(start);
  return [source];
}

function synthesise(
  audio: BaseAudioContext,
  { wave, hertz, length, level, after = 0 }: Note,
  cueAt: number,
): OscillatorNode {
  const start = cueAt + after;
  const oscillator = new OscillatorNode(audio, { type: wave, frequency: hertz });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(level, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
  return oscillator;
}

/** One sound, whole, for mixing elsewhere. Null for a bed that the theme does not have. */
export async function recordingOf(sound: Sound | 'bed', theme: Theme, sampleRate: number): Promise<AudioBuffer | null> {
  const seconds = sound === 'bed' ? 1 : Math.max(...VOICES[sound].map(({ length, after = 0 }) => after + length));
  const audio = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
  const own = (await decodeSounds(audio, theme))[sound];
  if (own || sound === 'bed') return own ?? null;
  voice(audio, sound, 0, {});
  return audio.startRendering();
}
