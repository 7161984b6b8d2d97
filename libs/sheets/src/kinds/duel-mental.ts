import { textIn } from '../tables/cells.js';
import { readWhole } from '../tables/values.js';
import { named, PROMPT_LENGTH, type QuestionSheet } from './sheet-kind.js';

export const duelMental: QuestionSheet<'duel-mental'> = {
  names: named('duel-mental', 'calcul mental', 'duel calcul mental', 'duel calcul'),
  needsSolution: true,

  read: (row, target) => ({
    prompt: { kind: 'duel-mental', expression: textIn(row, 'draw', PROMPT_LENGTH) },
    solution: target ? [String(readWhole(target) ?? target)] : [],
  }),

  write({ expression }, solution) {
    const value = solution.join(' ');
    return { draw: expression, target: readWhole(value) ?? value };
  },
};
