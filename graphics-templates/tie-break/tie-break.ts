import { race } from '../parts/race.js';

/** The question that decides a level game, of any kind of duel. */
export const tieBreak = race('tieBreak');
