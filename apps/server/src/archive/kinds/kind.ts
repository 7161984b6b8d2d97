import type { Claim, Format, RoundOutcome, RoundRecord, Seat, Verdict } from '@dcdl/protocol';
import type { RoundRow, Tally } from '../tables/rows.js';

export type Problem = Pick<
  RoundRow,
  'lead' | 'draw' | 'theme' | 'target' | 'best' | 'solution' | 'outcome' | 'word_length'
>;

export interface Answer {
  announced: number | null;
  text: string;
  /** What a search by word finds it by: two at most. */
  words: string[];
  verdict: Verdict | null;
}

/** What the archive keeps of one kind of round. */
export interface ArchivedKind<Round extends RoundRecord> {
  problem(round: Round): Problem;
  /** Null for a seat that passed. */
  answer(round: Round, seat: Seat): Answer | null;
  /** What it adds to a seat's statistics. `possible_points` is what the computer would have scored. */
  tally(round: Round, seat: Seat, format: Format): Partial<Tally> & Pick<Tally, 'possible_points'>;
}

/** The length or the result of a claim that stood. */
export const achieved = (claim: Claim | null): number | null => (claim?.verdict?.accepted ? claim.announced : null);

export const claimed = ({ announced, spelling, answer, verdict }: Claim, words: string[] = []): Answer => ({
  announced,
  text: spelling ?? answer,
  words,
  verdict,
});

/** From whether each valid answer matched the computer. */
export function outcomeOf(matched: boolean[]): RoundOutcome {
  if (matched.length === 0) return 'failed';
  return matched.includes(true) ? 'solved' : 'short';
}
