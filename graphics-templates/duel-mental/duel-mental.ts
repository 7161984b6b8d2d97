import { race } from '../parts/race.js';

/** A calculation to work out in the head. */
export const duelMental = race('duelMental');
