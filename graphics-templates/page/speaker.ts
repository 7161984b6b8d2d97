import type { GraphicName, Picture, Theme } from '@dcdl/protocol';
import type { Cue } from '../engine/cues.js';
import { bedOf, gameCues, type Bed } from './soundtrack.js';
import { decodeSounds, voice, type Recordings } from './voices.js';

/** A cue missed by more than this is left out: a page that joins late stays quiet. */
const LATEST_MS = 400;

/** Plays cues on the audio clock, so that they keep time even while the page gets no frames. */
export class Speaker {
  private readonly audio = new AudioContext();
  private booked: { cue: Cue; voices: AudioScheduledSourceNode[] }[] = [];
  private recordings: Recordings = {};
  private bed: (Bed & { source: AudioBufferSourceNode }) | null = null;

  constructor(private readonly now: () => number) {
    // Mixers let a page play at once; an ordinary browser waits for a click.
    addEventListener('pointerdown', () => void this.audio.resume());
  }

  async load(theme: Theme): Promise<void> {
    this.recordings = await decodeSounds(this.audio, theme);
  }

  /** Replaces whatever has not begun by the sounds of this picture. */
  announce(before: Picture | null, picture: Picture, movements: Cue[], only?: GraphicName): void {
    // A suspended context would keep every cue, and play them all together at the first click.
    if (this.audio.state !== 'running') return;
    const now = this.now();
    const onAudioClock = (at: number) => this.audio.currentTime + Math.max(0, at - now) / 1000;
    for (const { cue, voices } of this.booked) if (cue.at > now) voices.forEach((each) => each.stop());
    this.booked = this.booked.filter(({ cue }) => cue.at <= now && cue.at > now - LATEST_MS);
    for (const cue of [...movements, ...gameCues(before, picture, only)]) {
      const isBooked = this.booked.some((other) => other.cue.sound === cue.sound && other.cue.at === cue.at);
      if (isBooked || cue.at <= now - LATEST_MS) continue;
      this.booked.push({ cue, voices: voice(this.audio, cue.sound, onAudioClock(cue.at), this.recordings) });
    }

    const [bed, buffer] = [bedOf(picture, only), this.recordings.bed];
    if (bed?.at === this.bed?.at && buffer === this.bed?.source.buffer) return;
    this.bed?.source.stop();
    this.bed = null;
    if (!bed || !buffer || bed.until <= now) return;
    const source = new AudioBufferSourceNode(this.audio, { buffer, loop: true });
    source.connect(this.audio.destination);
    source.start(onAudioClock(bed.at), (Math.max(0, now - bed.at) / 1000) % buffer.duration);
    source.stop(onAudioClock(bed.until));
    this.bed = { ...bed, source };
  }
}
