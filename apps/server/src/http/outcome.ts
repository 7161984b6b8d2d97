import type { Outcome } from '@dcdl/protocol';
import { Refused } from '../runtime/refused.js';

/** Any other refusal is a conflict with the state of the game. */
const STATUS: Record<string, number> = {
  forbidden: 403,
  'no-basis': 400,
  'database-unreachable': 503,
  'disk-full': 503,
  standby: 503,
  internal: 500,
};

/** An outcome over HTTP, where a refusal is an error. */
export function orRefused(outcome: Outcome): Outcome {
  if (!outcome.ok) throw Refused.by(STATUS[outcome.reason] ?? 409, outcome);
  return outcome;
}
