import { timeLeft, type HallView } from '@dcdl/protocol';
import { GONG, playSound, wakeSound } from '@dcdl/ui';

/** For those who play on paper, with their eyes down. A studio's game has a gong of its own. */
export class Gong {
  private timer: ReturnType<typeof setTimeout> | undefined;

  follow(view: HallView | null, now: number): void {
    clearTimeout(this.timer);
    const clock = view?.next === 'await-gong' ? view.scene.draw?.clock : null;
    const left = clock ? timeLeft(clock, now) : 0;
    if (left === 0) return;
    wakeSound();
    this.timer = setTimeout(() => playSound(GONG), left);
  }
}
