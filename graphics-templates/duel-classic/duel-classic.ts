import { race } from '../parts/race.js';

/** Two words on a theme, which use every letter between them. */
export const duelClassic = race('duelClassic');
