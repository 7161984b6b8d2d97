import {
  SEATS,
  type Claim,
  type LettersRecord,
  type NumbersRecord,
  type Prompt,
  type RaceRecord,
  type RoundOutcome,
  type RoundRecord,
  type Seat,
  type Verdict,
} from '@dcdl/protocol';
import { formatSteps } from '@dcdl/solver';
import type { AnswerRow, RoundRow, TieBreakRow } from './rows.js';
import { drawKey, wordKey } from './search-keys.js';

type Problem = Pick<RoundRow, 'lead' | 'draw' | 'theme' | 'target' | 'best' | 'solution' | 'outcome' | 'word_length'>;

/** The length or the result of a claim that stood. */
export const achieved = (claim: Claim | null): number | null => (claim?.verdict?.accepted ? claim.announced : null);

export function roundRow(gameId: string, playedAt: Date, record: RoundRecord): RoundRow {
  const problem = problemOf(record);
  return {
    game_id: gameId,
    number: record.number,
    played_at: playedAt,
    section: record.section,
    kind: record.kind,
    ...problem,
    draw_key: drawKey(problem.draw),
    points_a: record.points.a,
    points_b: record.points.b,
  };
}

export function answerRows(gameId: string, record: RoundRecord): AnswerRow[] {
  const row = (seat: Seat, announced: number | null, answer: string, words: string[], verdict: Verdict | null) => ({
    game_id: gameId,
    number: record.number,
    seat,
    announced,
    answer,
    word_key: wordKey(words[0] ?? ''),
    other_key: wordKey(words[1] ?? ''),
    accepted: verdict?.accepted ?? null,
    overruled: verdict?.overruled ?? false,
    fault: verdict?.fault?.reason ?? null,
    fault_fr: verdict?.fault?.message.fr ?? null,
    fault_en: verdict?.fault?.message.en ?? null,
  });
  if (record.kind === 'letters' || record.kind === 'numbers') {
    return SEATS.flatMap((seat) => {
      const claim = record.claims[seat];
      if (!claim) return [];
      const words = record.kind === 'letters' ? [claim.answer] : [];
      return [row(seat, claim.announced, claim.spelling ?? claim.answer, words, claim.verdict)];
    });
  }
  const { first, answer } = record;
  return first && answer ? [row(first, null, answer.text, raceWords(record, answer.text), answer.verdict)] : [];
}

export function tieBreakRow(gameId: string, record: RaceRecord, index: number): TieBreakRow {
  const { draw, solution } = raceProblem(record);
  return {
    game_id: gameId,
    number: index + 1,
    kind: record.kind,
    draw,
    solution,
    seat: record.first,
    answer: record.answer?.text ?? null,
    accepted: record.answer?.verdict.accepted ?? null,
  };
}

export function promptText(prompt: Prompt): string {
  if ('letters' in prompt) return prompt.letters;
  if ('tiles' in prompt) return prompt.tiles.join(' ');
  return 'expression' in prompt ? prompt.expression : '';
}

function problemOf(record: RoundRecord): Problem {
  if (record.kind === 'letters') return lettersProblem(record);
  return record.kind === 'numbers' ? numbersProblem(record) : raceProblem(record);
}

function lettersProblem({ lead, letters, best, claims }: LettersRecord): Problem {
  const lengths = SEATS.flatMap((seat) => achieved(claims[seat]) ?? []);
  return {
    lead,
    draw: letters,
    theme: null,
    target: null,
    best: best.length,
    solution: best.words.join(', '),
    outcome: outcomeOf(lengths.map((length) => length >= best.length)),
    word_length: lengths.length > 0 ? Math.max(...lengths) : null,
  };
}

function numbersProblem({ lead, tiles, target, best, claims }: NumbersRecord): Problem {
  const results = SEATS.flatMap((seat) => achieved(claims[seat]) ?? []);
  return {
    lead,
    draw: tiles.join(' '),
    theme: null,
    target,
    best: best.best,
    solution: formatSteps(best.steps),
    outcome: outcomeOf(results.map((result) => Math.abs(result - target) <= best.distance)),
    word_length: null,
  };
}

function raceProblem({ question: { prompt, solution }, first, answer }: RaceRecord): Problem {
  const right = answer?.verdict.accepted ?? false;
  return {
    lead: first,
    draw: promptText(prompt),
    theme: ('theme' in prompt && prompt.theme) || null,
    target: 'target' in prompt ? prompt.target : null,
    best: null,
    solution: solution.join(prompt.kind === 'sprint-numbers' ? '; ' : ', '),
    outcome: right ? 'solved' : 'failed',
    word_length: right && prompt.kind === 'sprint-letters' ? prompt.letters.length : null,
  };
}

/** From whether each valid answer matched the computer. */
function outcomeOf(matched: boolean[]): RoundOutcome {
  if (matched.length === 0) return 'failed';
  return matched.includes(true) ? 'solved' : 'short';
}

function raceWords({ kind }: RaceRecord, text: string): string[] {
  if (kind === 'duel-classic' || kind === 'duel-nested') return text.split(/[\s,;/+]+/);
  return kind === 'duel-spelling' || kind === 'sprint-letters' ? [text] : [];
}
