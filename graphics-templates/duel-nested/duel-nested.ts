import { race } from '../parts/race.js';

/** A long word, and a second one hidden inside it. */
export const duelNested = race('duelNested');
