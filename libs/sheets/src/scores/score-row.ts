import {
  forSeats,
  otherSeat,
  SEATS,
  type Claims,
  type Points,
  type RaceRecord,
  type RoundRecord,
  type Seat,
  type Wording,
} from '@dcdl/protocol';
import {
  faultInLetters,
  faultInNumbers,
  isRefusal,
  lettersPoints,
  numbersPoints,
  racePoints,
  ruled,
  scoreLetters,
  scoreNumbers,
  scoreRace,
  verifyQuestion,
  type Judge,
} from '@dcdl/rules';
import { located, SheetError } from '../sheet-error.js';
import { questionCells } from '../questions/question-cells.js';
import type { BoardRow, RaceRow } from './sheet-row.js';

const OVERLONG = {
  fr: 'une annonce dépasse le nombre de lettres',
  en: 'an announced length is more than the number of letters',
};

/** `record` follows the verdicts of the day; `computed` is what the computer alone would award. */
export interface ScoredRow<Record> {
  record: Record;
  computed: Points;
  /** What is odd in the row, but does not keep it from being scored. */
  doubts: Wording[];
}

type Position = Pick<RoundRecord, 'number' | 'section'>;

export function scoreBoard(judge: Judge, row: BoardRow, position: Position, usualLead: Seat): ScoredRow<RoundRecord> {
  const { format } = judge;
  if (!row.lead && format.play.style === 'home') {
    const cause = {
      fr: 'à la maison, les points dépendent de qui a la main ; écrivez a ou b.',
      en: 'at home the points depend on who leads; write a or b.',
    };
    throw new SheetError('bad-value', located(row.place, cause, { column: 'lead', value: '' }));
  }
  const round = { ...position, lead: row.lead ?? usualLead, entries: row.plays };

  if (row.kind === 'letters') {
    const judged = scoreLetters(judge, { ...round, letters: row.letters });
    const record = { ...judged, claims: withRulings(judged.claims, row) };
    const fault = faultInLetters(row.letters, format.letters.count);
    const overlong = Object.values(row.plays).some(({ announced }) => (announced ?? 0) > format.letters.count);
    return {
      record: { ...record, points: lettersPoints(format, record) },
      computed: judged.points,
      doubts: [...(fault ? [fault.message] : []), ...(overlong ? [OVERLONG] : [])],
    };
  }
  const judged = scoreNumbers(judge, { ...round, tiles: row.tiles, target: row.target });
  const record = { ...judged, claims: withRulings(judged.claims, row) };
  const fault = faultInNumbers(row.tiles, row.target, format.numbers);
  return {
    record: { ...record, points: numbersPoints(format, record) },
    computed: judged.points,
    doubts: fault ? [fault.message] : [],
  };
}

function withRulings(claims: Claims, { plays }: BoardRow): Claims {
  return forSeats((seat) => {
    const claim = claims[seat];
    const { accepted } = plays[seat];
    return claim?.verdict && accepted !== null ? { ...claim, verdict: ruled(claim.verdict, accepted) } : claim;
  });
}

export function scoreQuestion(judge: Judge, row: RaceRow, position: Position): ScoredRow<RaceRecord> {
  const { question, doubts } = questionOf(judge, row);
  const first = row.lead;
  const judged = scoreRace(judge, { ...position, question, first, answer: first ? row.plays[first].answer : '' });
  if (!first || !judged.answer) {
    if (SEATS.some((seat) => row.plays[seat].answer)) doubts.push(NOBODY_FIRST);
    return { record: judged, computed: judged.points, doubts };
  }

  const { text, verdict } = judged.answer;
  const { accepted, awarded } = row.plays[first];
  if (text) {
    const record = { ...judged, answer: { text, verdict: ruled(verdict, accepted ?? verdict.accepted) } };
    return { record: { ...record, points: racePoints(judge.format, record) }, computed: judged.points, doubts };
  }
  // An answer that was only spoken leaves the computer nothing to object to.
  if (accepted === null && awarded === null && row.plays[otherSeat(first)].awarded === null) doubts.push(NO_ANSWER);
  const right = accepted ?? Boolean(awarded);
  const record = {
    ...judged,
    answer: { text, verdict: { accepted: right, overruled: false, fault: right ? null : verdict.fault } },
  };
  const points = racePoints(judge.format, record);
  return { record: { ...record, points }, computed: points, doubts };
}

const NOBODY_FIRST = {
  fr: 'une réponse est notée mais lead est vide : personne ne marque',
  en: 'an answer is given but lead is empty, so nobody scores',
};

const NO_ANSWER = {
  fr: 'la réponse du premier est vide : elle compte comme fausse',
  en: 'the first to answer has no answer, which counts as wrong',
};

/** A question that was played stands even if the computer would not have set it, so long as it can be judged. */
function questionOf(judge: Judge, { place, question }: RaceRow) {
  const verified = verifyQuestion(judge, question);
  if (!isRefusal(verified)) return { question: verified, doubts: [] as Wording[] };
  if (question.prompt.kind !== 'duel-mental' || question.solution.length > 0)
    return { question, doubts: [verified.message] };
  throw new SheetError(
    'bad-value',
    located(place, verified.message, { column: 'draw', value: String(questionCells(question).draw) }),
  );
}
