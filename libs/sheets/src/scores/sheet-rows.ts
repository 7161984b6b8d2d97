import { SEATS, type RaceRecord, type RoundRecord, type Seat, type Verdict } from '@dcdl/protocol';
import type { GameState } from '@dcdl/rules';
import { finalCells } from '../kinds/final.js';
import { boardSheet } from '../kinds/registry.js';
import type { BoardRecord } from '../kinds/sheet-kind.js';
import { asTieBreak } from '../kinds/tie-break.js';
import { questionCells } from '../questions/question-cells.js';
import type { Cell } from '../tables/write-table.js';
import { SHEET_COLUMNS, type ScoreCells } from './vocabulary.js';

/** A game's rows under `SHEET_COLUMNS`. Read back, they give the same points and verdicts, whatever the dictionary. */
export function sheetRows({ setup, rounds, tieBreaks, corrections, final }: GameState): Cell[][] {
  const details: ScoreCells = {
    game: setup.id,
    date: new Date(setup.playedAt),
    season: setup.season,
    format: setup.format.id,
    match: setup.match.id,
    ...seated((seat) => ({
      [`name_${seat}`]: setup.contestants[seat].name,
      [`town_${seat}`]: setup.contestants[seat].town,
    })),
  };
  const rows: ScoreCells[] = [
    ...rounds.map(roundCells),
    ...corrections.map(({ round, points, reason, by }) => ({
      kind: 'correction',
      target: round,
      awarded_a: points.a,
      awarded_b: points.b,
      reason,
      by,
    })),
    ...tieBreaks.map(raceCells).map(asTieBreak),
    ...(final ? [finalCells(final)] : []),
  ];
  return rows.map((row) => SHEET_COLUMNS.map((column) => row[column] ?? details[column] ?? null));
}

const seated = (cellsOf: (seat: Seat) => ScoreCells): ScoreCells =>
  Object.assign({}, ...SEATS.map(cellsOf)) as ScoreCells;

const verdictCell = (verdict?: Verdict | null) => (verdict ? (verdict.accepted ? 'accepted' : 'rejected') : null);

function roundCells(round: RoundRecord): ScoreCells {
  const cells = 'question' in round ? raceCells(round) : boardCells(round);
  return { ...cells, awarded_a: round.points.a, awarded_b: round.points.b };
}

function boardCells(round: BoardRecord): ScoreCells {
  return {
    kind: round.kind,
    ...boardSheet(round.kind).write(round),
    lead: round.lead,
    ...seated((seat) => ({
      [`claim_${seat}`]: round.claims[seat]?.announced,
      [`answer_${seat}`]: round.claims[seat]?.answer,
      [`verdict_${seat}`]: verdictCell(round.claims[seat]?.verdict),
    })),
  };
}

function raceCells({ question, first, answer }: RaceRecord): ScoreCells {
  if (!first || !answer) return questionCells(question);
  return {
    ...questionCells(question),
    lead: first,
    [`answer_${first}`]: answer.text,
    [`verdict_${first}`]: verdictCell(answer.verdict),
  };
}
