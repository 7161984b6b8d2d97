export type { Step } from './arithmetic.js';
export { difficultyTrials, rateDifficulty, type Difficulty, type DifficultyLevel } from './difficulty.js';
export { DEFAULT_BUDGET, runNumbo, type NumboOptions, type NumboRun } from './numbo.js';
export type { Thought } from './thought.js';
export { describeThought } from './wording.js';
