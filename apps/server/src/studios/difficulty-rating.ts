import { setTimeout as pause } from 'node:timers/promises';
import { difficultyTrials } from '@dcdl/numbo';
import type { Difficulty } from '@dcdl/protocol';
import type { GameState } from '@dcdl/rules';

/** The draw goes on air first. */
const HEAD_START_MS = 100;
const SLICE_MS = 1;

function numbersInPlay(state: GameState | undefined): { tiles: number[]; target: number } | null {
  const draw = state?.round?.kind === 'race' ? state.round.question?.prompt : state?.round;
  return draw && 'tiles' in draw && draw.target !== null ? { tiles: draw.tiles, target: draw.target } : null;
}

/** Rates the numbers draw in play, in slices short enough that no command waits for it. */
export class DifficultyRating {
  current: Difficulty | null = null;
  private subject = 'null';

  constructor(private readonly onRated: () => void) {}

  follow(state: GameState | undefined): void {
    const draw = numbersInPlay(state);
    const subject = JSON.stringify(draw);
    if (subject === this.subject) return;
    this.subject = subject;
    this.current = null;
    if (draw) void this.rate(draw.tiles, draw.target, subject);
  }

  private async rate(tiles: number[], target: number, subject: string): Promise<void> {
    const trials = difficultyTrials(tiles, target);
    for (await pause(HEAD_START_MS); subject === this.subject; await pause(SLICE_MS)) {
      for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
        const { done, value } = trials.next();
        if (!done) continue;
        this.current = { level: value.level, successRate: value.successRate };
        return this.onRated();
      }
    }
  }
}
