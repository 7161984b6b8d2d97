import type { Question } from '@dcdl/protocol';
import { lettersHiding } from '../draws/hidden-words.js';
import { CLASSIC_DUELS } from './starter-classic.js';
import { NESTED_DUELS } from './starter-nested.js';
import { SPELLING_WORDS } from './starter-spelling.js';

export const STARTER_BANK: readonly Question[] = [
  ...CLASSIC_DUELS.map(([theme, first, second]): Question => ({
    prompt: { kind: 'duel-classic', theme, letters: lettersHiding(first + second) },
    solution: [first, second],
  })),
  ...NESTED_DUELS.map(([theme, long, hidden]): Question => ({
    prompt: { kind: 'duel-nested', theme, letters: lettersHiding(long) },
    solution: [long, hidden],
  })),
  ...SPELLING_WORDS.map((word): Question => ({ prompt: { kind: 'duel-spelling' }, solution: [word] })),
];
