import { otherSeat, SprintKind } from '@dcdl/protocol';
import { totalOf } from '../standing.js';
import type { StakeRules } from './stake-rules.js';

/** A problem of the final sprint. */
export const sprint: StakeRules = {
  asks: SprintKind.options,
  seconds: (format) => format.sprint.seconds,
  scoresPoints: true,
  endsWith: 'round-scored',
  prepared: ({ setup }) => setup.content.sprints,

  // Whoever trails chooses first, seat A when they are level; then they take turns.
  chooser(state) {
    if (state.lastChooser) return otherSeat(state.lastChooser);
    const { a, b } = totalOf(state);
    return b < a ? 'b' : 'a';
  },

  graphic: () => 'sprint',
};
