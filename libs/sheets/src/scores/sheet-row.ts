import {
  forSeats,
  LIMITS,
  SEATS,
  type PerSeat,
  type Points,
  type Question,
  type RaceKind,
  type Seat,
} from '@dcdl/protocol';
import { findRaceKind, RACE_KINDS } from '../questions/kinds.js';
import { questionIn } from '../questions/question-cells.js';
import type { Place } from '../sheet-error.js';
import { lettersIn, requiredWholeIn, textIn, tilesIn, unknownName, wholeIn } from '../tables/cells.js';
import { nameKey } from '../tables/names.js';
import { cellError, type TableRow } from '../tables/read-table.js';
import { readWhole } from '../tables/values.js';
import { findRowKind, findVerdict, ROW_KINDS, type ScoreColumn } from './vocabulary.js';

/** One seat's part of a row. `accepted` and `awarded` are as on the day, or null where the sheet does not say. */
export interface Play {
  announced: number | null;
  answer: string;
  accepted: boolean | null;
  awarded: number | null;
}

interface Played {
  lead: Seat | null;
  plays: PerSeat<Play>;
}

export type BoardRow = { place: Place } & Played &
  ({ kind: 'letters'; letters: string } | { kind: 'numbers'; tiles: number[]; target: number });

export type RaceRow = { place: Place; kind: 'race' | 'tie-break'; question: Question } & Played;

export type SheetRow =
  | BoardRow
  | RaceRow
  | { place: Place; kind: 'final'; seat: Seat; solved: number; euros: number | null }
  | { place: Place; kind: 'correction'; round: number | null; points: Points; reason: string; by: string };

type Row = TableRow<ScoreColumn>;

/** What people write for a pass. */
const NOTHING = /^[-–—/]+$/;
const PASS = /^passe?$/i;

const MOST_ANNOUNCED = { letters: 99, numbers: 1e12 };

/** `names` lets a sheet give the lead by name. */
export function readSheetRow(row: Row, names: PerSeat<string>): SheetRow {
  const { place } = row;
  const kind = findRowKind(row.cells.kind);
  if (!kind) throw unknownName(row, 'kind', ROW_KINDS);
  const lead = seatIn(row, names);

  switch (kind) {
    case 'letters':
      return { place, kind, letters: lettersIn(row, 'draw'), lead, plays: forSeats((seat) => playIn(row, seat, kind)) };
    case 'numbers': {
      const draw = { tiles: tilesIn(row, 'draw'), target: requiredWholeIn(row, 'target', 1, 9999) };
      return { place, kind, ...draw, lead, plays: forSeats((seat) => playIn(row, seat, kind)) };
    }
    case 'final': {
      const claimed = SEATS.filter((each) => row.cells[`claim_${each}`]);
      const seat = lead ?? claimed.find((each) => readWhole(row.cells[`claim_${each}`])) ?? claimed[0] ?? 'a';
      const solved = requiredWholeIn(row, `claim_${seat}`, 0, 12);
      return { place, kind, seat, solved, euros: wholeIn(row, 'target', 0, 1_200_000) };
    }
    case 'correction':
      return {
        place,
        kind,
        round: wholeIn(row, 'target', 1, 250_000),
        points: forSeats((seat) => wholeIn(row, `awarded_${seat}`, -9999, 9999) ?? 0),
        reason: textIn(row, 'reason', LIMITS.reasonLength),
        by: textIn(row, 'by', LIMITS.reasonLength),
      };
    default: {
      const question = questionIn(row, kind === 'tie-break' ? tieBreakKind(row) : kind);
      const plays = forSeats((seat) => racePlayIn(row, seat));
      return { place, kind: kind === 'tie-break' ? kind : 'race', question, lead, plays };
    }
  }
}

function seatIn(row: Row, names: PerSeat<string>): Seat | null {
  const key = nameKey(row.cells.lead);
  if (['', 'personne', 'aucun', 'nobody', 'none'].includes(key)) return null;
  const seat =
    SEATS.find((each, index) => key === each || readWhole(row.cells.lead) === index + 1) ??
    SEATS.find((each) => key === nameKey(names[each]));
  if (seat) return seat;
  throw cellError(row, 'lead', {
    fr: 'il faut a, b ou le nom d’un candidat.',
    en: "it must be a, b or a contestant's name.",
  });
}

function playIn(row: Row, seat: Seat, kind: BoardRow['kind']): Play {
  const claim = `claim_${seat}` as const;
  const passed = NOTHING.test(row.cells[claim]) || PASS.test(row.cells[claim]);
  const { answer, ...outcome } = outcomeIn(row, seat);
  // With letters, and nothing else to say that it is a pass, *passe* is a word like any other.
  const saysPass = PASS.test(answer) && (passed || kind === 'numbers');
  return {
    announced: passed ? null : wholeIn(row, claim, 0, MOST_ANNOUNCED[kind]),
    answer: saysPass ? '' : answer,
    ...outcome,
  };
}

/** A race has no announcement, so a result that was put in that column is the answer. */
function racePlayIn(row: Row, seat: Seat): Play {
  const outcome = outcomeIn(row, seat);
  const answer = outcome.answer || textIn(row, `claim_${seat}`, LIMITS.answerLength).replace(NOTHING, '');
  return { announced: null, ...outcome, answer };
}

function outcomeIn(row: Row, seat: Seat): Omit<Play, 'announced'> {
  const verdict = findVerdict(row.cells[`verdict_${seat}`]);
  if (!verdict && nameKey(row.cells[`verdict_${seat}`])) {
    throw cellError(row, `verdict_${seat}`, {
      fr: 'il faut accepté ou refusé.',
      en: 'it must be accepted or rejected.',
    });
  }
  const typed = row.cells[`answer_${seat}`];
  // A calculation may have one step a line.
  const lines = { ...row, cells: { ...row.cells, [`answer_${seat}`]: typed.replace(/;?[ \t\r]{0,9}\n\s*/g, '; ') } };
  const answer = textIn(lines, `answer_${seat}`, 2 * LIMITS.answerLength).replace(NOTHING, '');
  return {
    // A spreadsheet may show a lone number as 48,00.
    answer: /^\d+[.,]0+$/.test(answer) ? String(readWhole(answer) ?? answer) : answer,
    accepted: verdict ? verdict === 'accepted' : null,
    awarded: wholeIn(row, `awarded_${seat}`, 0, 999),
  };
}

function tieBreakKind(row: Row): RaceKind {
  const kind = row.cells.question_kind ? findRaceKind(row.cells.question_kind) : 'duel-mental';
  if (kind) return kind;
  throw unknownName(row, 'question_kind', RACE_KINDS);
}
