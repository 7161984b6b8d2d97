import { SEATS, type NumbersRecord } from '@dcdl/protocol';
import { resultPoints } from '@dcdl/rules';
import { formatSteps } from '@dcdl/solver';
import { achieved, claimed, outcomeOf, type ArchivedKind } from './kind.js';

export const numbers: ArchivedKind<NumbersRecord> = {
  problem({ lead, tiles, target, best, claims }) {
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
  },

  answer({ claims }, seat) {
    const claim = claims[seat];
    return claim && claimed(claim);
  },

  tally({ claims, target, best }, seat, format) {
    return {
      possible_points: resultPoints(format, best.distance, best.distance),
      numbers_rounds: 1,
      exact_counts: Number(achieved(claims[seat]) === target),
    };
  },
};
