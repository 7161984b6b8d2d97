import { requiredWholeIn, tilesIn } from '../tables/cells.js';
import { named, type QuestionSheet } from './sheet-kind.js';

export const sprintNumbers: QuestionSheet<'sprint-numbers'> = {
  names: named('sprint-numbers', 'sprint final chiffres'),

  read: (row) => ({
    prompt: { kind: 'sprint-numbers', tiles: tilesIn(row, 'draw'), target: requiredWholeIn(row, 'target', 1, 9999) },
    solution: [],
  }),

  write: ({ tiles, target }) => ({ draw: tiles.join(' '), target }),
};
