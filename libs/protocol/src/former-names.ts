// Names that earlier releases exported, kept for the programs that use them.

/** @deprecated Use `Leaderboard`. */
export { Leaderboard as Board } from './archive-queries.js';
