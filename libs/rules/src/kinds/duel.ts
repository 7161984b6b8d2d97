import { DuelKind, isDuelKind, type Format } from '@dcdl/protocol';
import { seededRandom } from '../draws/random.js';
import { rundownOf } from '../formats.js';
import type { StakeRules } from './stake-rules.js';

/** A format's duels, and the index among them of the round with this number. */
function duelsOf(format: Format, number: number) {
  const duels = rundownOf(format).flatMap(({ slot }, index) =>
    slot === 'duel' || isDuelKind(slot) ? [{ slot, number: index + 1 }] : [],
  );
  return { duels, own: duels.findIndex((each) => each.number === number) };
}

export const duel: StakeRules = {
  asks: DuelKind.options,
  seconds: (format) => format.duel.seconds,
  scoresPoints: true,
  endsWith: 'round-scored',

  // Each duel has its own question; replacements come from the spares, not from a later duel's.
  prepared({ setup: { format, content } }, number) {
    const { duels, own } = duelsOf(format, number);
    return content.duels.filter((_, index) => index === own || index >= duels.length);
  },

  // Where the format leaves the kind open, a game's duels are of different kinds.
  opening({ setup: { format, seed } }, number) {
    const { duels, own } = duelsOf(format, number);
    const kinds = seededRandom(seed, 'duel-kinds').shuffle(DuelKind.options);
    return { kind: DuelKind.safeParse(duels[own]?.slot).data ?? kinds[own % kinds.length] ?? 'duel-mental' };
  },

  graphic: (asked) => (asked && isDuelKind(asked) ? asked : 'duel-mental'),
};
