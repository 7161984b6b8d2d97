import { forSeats, type Draft, type DraftJudgement, type Insights } from '@dcdl/protocol';
import { continueCalculation, distinctSolutions, nearestAround, wordsByLength, type Dictionary } from '@dcdl/solver';
import { judgeClaim, recordOf } from './rounds/board.js';
import { recordOfRace } from './rounds/race.js';
import { judgeAnswer } from './scoring/race.js';
import { NO_POINTS } from './standing.js';
import type { GameState } from './state.js';

const MOST_WORDS_OF_A_LENGTH = 60;
const MOST_SOLUTIONS = 200;

const NOTHING: DraftJudgement = {
  claims: { a: null, b: null },
  verdict: null,
  points: NO_POINTS,
  prospects: { a: null, b: null },
};

/** What would follow from text that is still being typed. */
export function judgeDraft(
  { round, setup: { format } }: GameState,
  draft: Draft,
  dictionary: Dictionary,
): DraftJudgement {
  if (round?.kind === 'race') {
    const answer = round.question && draft.answer ? judgeAnswer(round.question, draft.answer, dictionary) : null;
    return {
      ...NOTHING,
      verdict: answer?.verdict ?? null,
      points: recordOfRace({ ...round, answer }, format)?.points ?? NO_POINTS,
    };
  }
  if (!round?.best) return NOTHING;
  const claims = forSeats((seat) => (draft[seat] ? judgeClaim(round, draft[seat], dictionary) : round.claims[seat]));
  const prospects = forSeats((seat) => {
    if (round.kind !== 'numbers' || round.target === null || !draft[seat]) return null;
    const onward = continueCalculation(round.tiles, round.target, draft[seat].answer);
    return onward.valid ? { remaining: onward.remaining, reachable: onward.reachable, rest: onward.rest } : null;
  });
  return { claims, verdict: null, points: recordOf({ ...round, claims }, format)?.points ?? NO_POINTS, prospects };
}

/** What a host may want to say of the letters or tiles in play, beyond the best. */
export function insightsOf({ round }: GameState, dictionary: Dictionary): Insights {
  const none: Insights = { wordsByLength: [], solutions: [], below: null, above: null };
  const draw = round?.kind === 'race' ? round.question?.prompt : round;
  if (draw && 'letters' in draw && draw.letters) {
    const groups = wordsByLength(draw.letters, dictionary);
    return {
      ...none,
      wordsByLength: groups.map(({ length, words }) => ({ length, words: words.slice(0, MOST_WORDS_OF_A_LENGTH) })),
    };
  }
  if (!draw || !('tiles' in draw) || draw.target === null) return none;
  return {
    ...none,
    ...nearestAround(draw.tiles, draw.target),
    solutions: distinctSolutions(draw.tiles, draw.target).slice(0, MOST_SOLUTIONS),
  };
}
