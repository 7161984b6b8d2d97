import { SEATS, type Seat } from '@dcdl/protocol';
import type { ScoreCells, ScoreColumn } from '../scores/vocabulary.js';
import { requiredWholeIn, wholeIn } from '../tables/cells.js';
import type { TableRow } from '../tables/read-table.js';
import { readWhole } from '../tables/values.js';

/** All that a sheet keeps of *Les mots de la fin*. */
export interface FinalResult {
  seat: Seat;
  solved: number;
  euros: number | null;
}

export function finalIn(row: TableRow<ScoreColumn>, lead: Seat | null): FinalResult {
  const claimed = SEATS.filter((each) => row.cells[`claim_${each}`]);
  const seat = lead ?? claimed.find((each) => readWhole(row.cells[`claim_${each}`])) ?? claimed[0] ?? 'a';
  const solved = requiredWholeIn(row, `claim_${seat}`, 0, 12);
  return { seat, solved, euros: wholeIn(row, 'target', 0, 1_200_000) };
}

export const finalCells = ({ seat, solved, euros }: FinalResult): ScoreCells => ({
  kind: 'final',
  target: euros,
  lead: seat,
  [`claim_${seat}`]: solved,
});
