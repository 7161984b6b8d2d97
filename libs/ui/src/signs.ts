import type { Wording } from '@dcdl/protocol';
import { SIGNS, type Operator } from '@dcdl/solver';

export const OPERATORS = Object.keys(SIGNS) as Operator[];

/** As a screen reader says them. */
export const SIGN_NAMES: Record<Operator, Wording> = {
  '+': { fr: 'plus', en: 'plus' },
  '-': { fr: 'moins', en: 'minus' },
  '*': { fr: 'fois', en: 'times' },
  '/': { fr: 'divisé par', en: 'divided by' },
};
