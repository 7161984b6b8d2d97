import { lettersIn } from '../tables/cells.js';
import { named, type QuestionSheet } from './sheet-kind.js';

export const sprintLetters: QuestionSheet<'sprint-letters'> = {
  names: named('sprint-letters', 'sprint final lettres'),

  // Either the letters or the word will do.
  read: (row, target) => ({
    prompt: { kind: 'sprint-letters', letters: row.cells.draw || !target ? lettersIn(row, 'draw') : '' },
    solution: target ? [target] : [],
  }),

  write: ({ letters }, [word = '']) => ({ draw: letters, target: word }),
};
