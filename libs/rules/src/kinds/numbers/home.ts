import type { Claim, Refusal } from '@dcdl/protocol';
import { checkCalculation, formatSteps } from '@dcdl/solver';
import { refuse } from '../refusal.js';
import { judgeCalculation } from '../scoring/numbers.js';
import { verdictOf } from '../scoring/verdicts.js';

export const GIVEN_UP = verdictOf(refuse('given-up', 'abandon', 'given up'));

const NO_OPERATION = refuse('unreadable', 'tapez une opération, comme 75 + 5', 'type an operation, such as 75 + 5');

/** The claim after one more operation: it gets its verdict once it is proven or at fault. A slip of typing is only refused. */
export function demonstrate(tiles: number[], claim: Claim, operation: string): Claim | Refusal {
  const answer = claim.steps.length > 0 ? `${formatSteps(claim.steps)}; ${operation}` : operation;
  const check = checkCalculation(tiles, answer);
  if (check.valid ? check.steps.length === claim.steps.length : check.fault.reason === 'unreadable')
    return NO_OPERATION;
  const canGoOn = check.valid && check.result !== claim.announced && check.steps.length < tiles.length - 1;
  if (canGoOn) return { ...claim, answer: formatSteps(check.steps), steps: check.steps };
  return (
    judgeCalculation(tiles, { announced: claim.announced, answer: check.valid ? formatSteps(check.steps) : answer }) ??
    claim
  );
}
