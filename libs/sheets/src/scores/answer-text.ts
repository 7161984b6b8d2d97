import { LIMITS } from '@dcdl/protocol';
import { textIn } from '../tables/cells.js';
import type { TableRow } from '../tables/read-table.js';
import { readWhole } from '../tables/values.js';

export const NOTHING = /^[-–—/]+$/;

/** An answer on one line, or empty where a dash says that there is none. */
export function answerIn<Column extends string>(row: TableRow<Column>, column: NoInfer<Column>): string {
  // A calculation may have one step a line.
  const joined = { ...row, cells: { ...row.cells, [column]: row.cells[column].replace(/;?[ \t\r]{0,9}\n\s*/g, '; ') } };
  const answer = textIn(joined, column, 2 * LIMITS.answerLength).replace(NOTHING, '');
  // A spreadsheet may show a lone number as 48,00.
  return /^\d+[.,]0+$/.test(answer) ? String(readWhole(answer) ?? answer) : answer;
}
