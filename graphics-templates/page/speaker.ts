import type { GraphicName, Picture } from '@dcdl/protocol';
import type { Cue, Sound } from '../engine/cues.js';
import { gameCues } from './soundtrack.js';

/** A cue missed by more than this is left out: a page that joins late stays quiet. */
const LATEST_MS = 400;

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

/** Synthesises cues on the audio clock, so that they keep time even while the page gets no frames. */
export class Speaker {
  private readonly audio = new AudioContext();
  private booked: { cue: Cue; voices: OscillatorNode[] }[] = [];

  constructor(private readonly now: () => number) {
    // Mixers let a page play at once; an ordinary browser waits for a click.
    addEventListener('pointerdown', () => void this.audio.resume());
  }

  /** Replaces whatever has not begun by the sounds of this picture. */
  announce(before: Picture | null, picture: Picture, movements: Cue[], only?: GraphicName): void {
    // A suspended context would keep every cue, and play them all together at the first click.
    if (this.audio.state !== 'running') return;
    const now = this.now();
    for (const { cue, voices } of this.booked) if (cue.at > now) voices.forEach((voice) => voice.stop());
    this.booked = this.booked.filter(({ cue }) => cue.at <= now && cue.at > now - LATEST_MS);
    for (const cue of [...movements, ...gameCues(before, picture, only)]) {
      const isBooked = this.booked.some((other) => other.cue.sound === cue.sound && other.cue.at === cue.at);
      if (isBooked || cue.at <= now - LATEST_MS) continue;
      const start = this.audio.currentTime + Math.max(0, cue.at - now) / 1000;
      this.booked.push({ cue, voices: VOICES[cue.sound].map((note) => this.play(note, start)) });
    }
  }

  private play({ wave, hertz, length, level, after = 0 }: Note, cueAt: number): OscillatorNode {
    const start = cueAt + after;
    const voice = new OscillatorNode(this.audio, { type: wave, frequency: hertz });
    const envelope = new GainNode(this.audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(level, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
    voice.connect(envelope).connect(this.audio.destination);
    voice.start(start);
    voice.stop(start + length);
    return voice;
  }
}
