import type { RaceKind } from '@dcdl/protocol';
import type { ScoreCells, ScoreColumn } from '../scores/vocabulary.js';
import { unknownName } from '../tables/cells.js';
import type { TableRow } from '../tables/read-table.js';
import { findRaceKind, RACE_KINDS } from './registry.js';

/** A tie-break's row is that of its question, whose kind moves to another column. */
export function tieBreakKind(row: TableRow<ScoreColumn>): RaceKind {
  const kind = row.cells.question_kind ? findRaceKind(row.cells.question_kind) : 'duel-mental';
  if (kind) return kind;
  throw unknownName(row, 'question_kind', RACE_KINDS);
}

export const asTieBreak = (race: ScoreCells): ScoreCells => ({ ...race, kind: 'tie-break', question_kind: race.kind });
