export { Opponent } from './opponent.js';
export { rateLetters } from './word-difficulty.js';
