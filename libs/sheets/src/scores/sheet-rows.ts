import {
  SEATS,
  type LettersRecord,
  type NumbersRecord,
  type RaceRecord,
  type RoundRecord,
  type Seat,
  type Verdict,
} from '@dcdl/protocol';
import type { GameState } from '@dcdl/rules';
import { questionCells } from '../questions/question-cells.js';
import type { Cell } from '../tables/write-table.js';
import { SHEET_COLUMNS, type ScoreColumn } from './vocabulary.js';

type Cells = Partial<Record<ScoreColumn, Cell>>;

/** A game's rows under `SHEET_COLUMNS`. Read back, they give the same points and verdicts, whatever the dictionary. */
export function sheetRows({ setup, rounds, tieBreaks, corrections, final }: GameState): Cell[][] {
  const details: Cells = {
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
  const rows: Cells[] = [
    ...rounds.map(roundCells),
    ...corrections.map(({ round, points, reason, by }) => ({
      kind: 'correction',
      target: round,
      awarded_a: points.a,
      awarded_b: points.b,
      reason,
      by,
    })),
    ...tieBreaks.map((race) => ({ ...raceCells(race), kind: 'tie-break', question_kind: race.kind })),
    ...(final ? [{ kind: 'final', target: final.euros, lead: final.seat, [`claim_${final.seat}`]: final.solved }] : []),
  ];
  return rows.map((row) => SHEET_COLUMNS.map((column) => row[column] ?? details[column] ?? null));
}

const seated = (cellsOf: (seat: Seat) => Cells): Cells => Object.assign({}, ...SEATS.map(cellsOf)) as Cells;

const verdictCell = (verdict?: Verdict | null) => (verdict ? (verdict.accepted ? 'accepted' : 'rejected') : null);

function roundCells(round: RoundRecord): Cells {
  const cells = round.kind === 'letters' || round.kind === 'numbers' ? boardCells(round) : raceCells(round);
  return { ...cells, awarded_a: round.points.a, awarded_b: round.points.b };
}

function boardCells(round: LettersRecord | NumbersRecord): Cells {
  return {
    kind: round.kind,
    ...(round.kind === 'letters' ? { draw: round.letters } : { draw: round.tiles.join(' '), target: round.target }),
    lead: round.lead,
    ...seated((seat) => ({
      [`claim_${seat}`]: round.claims[seat]?.announced,
      [`answer_${seat}`]: round.claims[seat]?.answer,
      [`verdict_${seat}`]: verdictCell(round.claims[seat]?.verdict),
    })),
  };
}

function raceCells({ question, first, answer }: RaceRecord): Cells {
  if (!first || !answer) return questionCells(question);
  return {
    ...questionCells(question),
    lead: first,
    [`answer_${first}`]: answer.text,
    [`verdict_${first}`]: verdictCell(answer.verdict),
  };
}
