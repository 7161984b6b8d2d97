import type { OpponentLevel } from '@dcdl/protocol';

export interface Skill {
  /** The codelets that Numbo may run; null for the solver. */
  readonly budget: number | null;
  /** The greatest obscurity of a word that it knows. */
  readonly vocabulary: number;
}

export const SKILLS: Record<OpponentLevel, Skill> = {
  beginner: { budget: 25, vocabulary: 0.27 },
  amateur: { budget: 100, vocabulary: 0.38 },
  club: { budget: 500, vocabulary: 0.52 },
  champion: { budget: 4000, vocabulary: 0.7 },
  perfect: { budget: null, vocabulary: Infinity },
};
