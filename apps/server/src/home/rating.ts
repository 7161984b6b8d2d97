import { setImmediate as giveWay } from 'node:timers/promises';
import { difficultyTrials, type Difficulty } from '@dcdl/numbo';

/** Rates a draw, and lets a studio's commands through between Numbo's runs. */
export async function rateInSlices(tiles: readonly number[], target: number): Promise<Difficulty> {
  for (const trials = difficultyTrials(tiles, target); ; await giveWay()) {
    const trial = trials.next();
    if (trial.done) return trial.value;
  }
}
