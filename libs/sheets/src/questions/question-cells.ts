import { LIMITS, type Question, type RaceKind } from '@dcdl/protocol';
import { questionSheet } from '../kinds/registry.js';
import { textIn } from '../tables/cells.js';
import type { TableRow } from '../tables/read-table.js';
import type { Cell } from '../tables/write-table.js';
import type { QuestionColumn } from './columns.js';

/** A question as its row gives it, not yet verified. */
export const questionIn = (row: TableRow<QuestionColumn>, kind: RaceKind): Question =>
  questionSheet(kind).read(row, textIn(row, 'target', LIMITS.answerLength));

/** The reverse of `questionIn`. */
export const questionCells = ({ prompt, solution }: Question): Record<QuestionColumn, Cell> => ({
  kind: prompt.kind,
  draw: '',
  target: '',
  theme: '',
  second_clue: '',
  ...questionSheet(prompt.kind).write(prompt, solution),
});
