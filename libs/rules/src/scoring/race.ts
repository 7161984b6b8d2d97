import {
  otherSeat,
  type Format,
  type Points,
  type Question,
  type RaceAnswer,
  type RaceRecord,
  type Refusal,
} from '@dcdl/protocol';
import { checkCalculation, checkWord, foldWord, type Dictionary } from '@dcdl/solver';
import { refuse } from '../refusal.js';
import { NO_POINTS, pointsFor } from '../standing.js';
import type { Judge } from '../state.js';
import { verdictOf } from './verdicts.js';

export const NOT_EXPECTED = refuse(
  'not-expected',
  'ce n’est pas la réponse attendue',
  'that is not the expected answer',
);

/** Accents and hyphens count; letter case does not, nor which keyboard typed the apostrophe or the œ. */
export const asSpelt = (word: string) =>
  word
    .trim()
    .normalize('NFC')
    .toLowerCase()
    .replace(/[’ʼ]/g, "'")
    .replace(/[‐‑–]/g, '-')
    .replace(/œ/g, 'oe')
    .replace(/æ/g, 'ae');

export const numberIn = (text: string): number =>
  Number(text.replace(/[\s=]/g, '').replace('−', '-').replace(',', '.'));

function isPair(text: string, [first = '', second = '']: string[]): boolean {
  const readings = [text, text.replace(/\s(et|and|dans)\s/i, ' ')].map((reading) =>
    foldWord(reading.replace(/[,;/+&.]/g, ' ')),
  );
  return [first + second, second + first].some((pair) => readings.includes(foldWord(pair)));
}

function faultIn(text: string, { prompt, solution }: Question, dictionary: Dictionary): Refusal | null {
  const unless = (right: boolean) => (right ? null : NOT_EXPECTED);
  switch (prompt.kind) {
    case 'duel-classic':
    case 'duel-nested':
      return unless(isPair(text, solution));
    case 'duel-spelling':
      return unless(asSpelt(text) === asSpelt(solution[0] ?? ''));
    case 'duel-mental':
      return unless(numberIn(text) === numberIn(solution[0] ?? ''));
    case 'sprint-letters': {
      const check = checkWord(prompt.letters, text, dictionary);
      if (!check.valid) return check.fault;
      const { length } = prompt.letters;
      return check.length === length
        ? null
        : refuse('not-perfect', `il faut un mot de ${length} lettres`, `the word must have ${length} letters`);
    }
    case 'sprint-numbers': {
      const check = checkCalculation(prompt.tiles, text, prompt.target);
      return check.valid ? null : check.fault;
    }
  }
}

export const judgeAnswer = (question: Question, text: string, dictionary: Dictionary): RaceAnswer => ({
  text,
  verdict: verdictOf(faultIn(text, question, dictionary)),
});

/** Only the first answer counts: right scores for whoever gave it, wrong for the opponent. */
export function racePoints(
  format: Format,
  { question, first, answer }: Pick<RaceRecord, 'question' | 'first' | 'answer'>,
): Points {
  if (!first || !answer) return NO_POINTS;
  const { rightPoints, wrongPoints } = question.prompt.kind.startsWith('sprint') ? format.sprint : format.duel;
  return answer.verdict.accepted ? pointsFor(first, rightPoints) : pointsFor(otherSeat(first), wrongPoints);
}

/** Judges and scores a whole race at once, as from a score sheet. */
export function scoreRace(
  { format, dictionary }: Judge,
  race: Pick<RaceRecord, 'number' | 'section' | 'question' | 'first'> & { answer: string },
): RaceRecord {
  const judged = { ...race, answer: race.first && judgeAnswer(race.question, race.answer, dictionary) };
  return { ...judged, kind: race.question.prompt.kind, presses: [], points: racePoints(format, judged) };
}
