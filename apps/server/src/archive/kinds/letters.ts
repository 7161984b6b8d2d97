import { SEATS, type LettersRecord } from '@dcdl/protocol';
import { wordPoints } from '@dcdl/rules';
import { achieved, claimed, outcomeOf, type ArchivedKind } from './kind.js';

export const letters: ArchivedKind<LettersRecord> = {
  problem({ lead, letters: draw, best, claims }) {
    const lengths = SEATS.flatMap((seat) => achieved(claims[seat]) ?? []);
    return {
      lead,
      draw,
      theme: null,
      target: null,
      best: best.length,
      solution: best.words.join(', '),
      outcome: outcomeOf(lengths.map((length) => length >= best.length)),
      word_length: lengths.length > 0 ? Math.max(...lengths) : null,
    };
  },

  answer({ claims }, seat) {
    const claim = claims[seat];
    return claim && claimed(claim, [claim.answer]);
  },

  tally: ({ claims, best }, seat, format) => ({
    possible_points: wordPoints(format.letters, best.length),
    letters_rounds: 1,
    word_letters: achieved(claims[seat]) ?? 0,
    best_letters: best.length,
  }),
};
