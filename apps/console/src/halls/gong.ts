import { timeLeft, type HallView } from '@dcdl/protocol';

const PARTIALS_HZ = [196, 311, 466];
const RINGS_FOR_S = 2.5;

function ring(): void {
  const audio = new AudioContext();
  const volume = new GainNode(audio, { gain: 0.3 });
  volume.gain.exponentialRampToValueAtTime(0.001, RINGS_FOR_S);
  volume.connect(audio.destination);
  for (const frequency of PARTIALS_HZ) {
    const partial = new OscillatorNode(audio, { frequency });
    partial.connect(volume);
    partial.start();
  }
  setTimeout(() => void audio.close(), 1000 * RINGS_FOR_S);
}

/** For those who play on paper, with their eyes down. A studio's game has a gong of its own. */
export class Gong {
  private timer: ReturnType<typeof setTimeout> | undefined;

  follow(view: HallView | null, now: number): void {
    clearTimeout(this.timer);
    const clock = view?.next === 'await-gong' ? view.scene.draw?.clock : null;
    const left = clock ? timeLeft(clock, now) : 0;
    if (left > 0) this.timer = setTimeout(ring, left);
  }
}
