import { race } from '../parts/race.js';

/** A word to spell: nothing of it is shown before the verdict. */
export const duelSpelling = race('duelSpelling');
