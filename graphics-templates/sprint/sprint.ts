import { race } from '../parts/race.js';

/** The final sprint: the choice of kind, then letters or numbers. */
export const sprint = race('sprint');
