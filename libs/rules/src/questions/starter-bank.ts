import type { Question } from '@dcdl/protocol';
import { foldWord } from '@dcdl/solver';
import { seededRandom } from '../draws/random.js';
import { scrambled } from './generate.js';
import { CLASSIC_DUELS } from './starter-classic.js';
import { NESTED_DUELS } from './starter-nested.js';
import { SPELLING_WORDS } from './starter-spelling.js';

/** The tiles of a question that was given by its words alone: always the same for the same words. */
export const lettersHiding = (words: string): string =>
  scrambled(foldWord(words), seededRandom(foldWord(words), 'scramble'));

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
