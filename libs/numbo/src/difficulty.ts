import { runNumbo } from './numbo.js';

export type DifficultyLevel = 'easy' | 'medium' | 'hard';

export interface Difficulty {
  readonly level: DifficultyLevel;
  /** The share of Numbo's runs that reach the target, from 0 to 1. */
  readonly successRate: number;
}

const TRIALS = 16;
const BUDGET = 200;
const EASY_FROM = 0.5;
const MEDIUM_FROM = 0.125;

/** Rates a draw, pausing after each of Numbo's runs so that the caller can spread the work. */
export function* difficultyTrials(tiles: readonly number[], target: number): Generator<void, Difficulty, void> {
  // The order in which tiles were drawn must not change their rating.
  const sorted = [...tiles].sort((a, b) => a - b);
  let successes = 0;
  for (let seed = 1; seed <= TRIALS; seed++) {
    if (runNumbo(sorted, target, { seed, budget: BUDGET }).solved) successes++;
    yield;
  }
  const successRate = successes / TRIALS;
  return { level: successRate >= EASY_FROM ? 'easy' : successRate >= MEDIUM_FROM ? 'medium' : 'hard', successRate };
}

/** How hard it is for a person to reach the target exactly. A draw always gets the same rating. */
export function rateDifficulty(tiles: readonly number[], target: number): Difficulty {
  const trials = difficultyTrials(tiles, target);
  for (;;) {
    const trial = trials.next();
    if (trial.done) return trial.value;
  }
}
