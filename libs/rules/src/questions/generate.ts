import type { FinalDraw, Question } from '@dcdl/protocol';
import { formatSteps, solveForAir, wordsForAir, type Dictionary, type Step } from '@dcdl/solver';
import { anyLetter } from '../draws/letters.js';
import { drawNumbers } from '../draws/numbers.js';
import type { Random } from '../draws/random.js';
import type { Judge } from '../state.js';
import { mentalCalculation } from './mental.js';
import { SPELLING_WORDS } from './starter-spelling.js';

export type GeneratedKind = 'duel-spelling' | 'duel-mental' | 'sprint-letters' | 'sprint-numbers';

const CANDIDATES = 12;
const TRIES = 50;

export const linesOf = (steps: Step[], result: number): string[] =>
  steps.length > 0 ? steps.map((step) => formatSteps([step])) : [String(result)];

/** The plainest of a few words, so that viewers know it. */
function plainWord(dictionary: Dictionary, random: Random, length: number): string {
  const keys = dictionary.keysOfLength(length);
  const candidates = Array.from({ length: CANDIDATES }, () => random.pick(keys));
  const plainestFirst = candidates
    .map((key) => ({ key, plainness: dictionary.plainness(key) }))
    .sort((one, other) => other.plainness - one.plainness);
  return plainestFirst.find(({ key }) => !dictionary.isOffensive(key))?.key ?? candidates[0] ?? '';
}

/** The first of a bounded number of tries that suits, or else the last. */
function tryFor<T>(make: () => T, suits: (made: T) => boolean): T {
  let made = make();
  for (let tries = 1; tries < TRIES && !suits(made); tries++) made = make();
  return made;
}

export function generateQuestion({ format, dictionary }: Judge, random: Random, kind: GeneratedKind): Question {
  switch (kind) {
    case 'duel-mental': {
      const { expression, value } = mentalCalculation(random);
      return { prompt: { kind, expression }, solution: [String(value)] };
    }
    case 'duel-spelling':
      return { prompt: { kind }, solution: [random.pick(SPELLING_WORDS)] };
    case 'sprint-letters': {
      const word = plainWord(dictionary, random, format.letters.count);
      return { prompt: { kind, letters: scrambled(word, random) }, solution: dictionary.spellings(word).slice(0, 1) };
    }
    case 'sprint-numbers': {
      const solved = () => {
        const draw = drawNumbers(random, format.numbers);
        return { ...draw, ...solveForAir(draw.tiles, draw.target) };
      };
      // The target is the result reached, so it is exact even for a bag that seldom allows one.
      const { tiles, best, steps } = tryFor(solved, ({ distance, steps }) => distance === 0 && steps.length >= 2);
      return { prompt: { kind, tiles, target: best }, solution: linesOf(steps, best) };
    }
  }
}

export const scrambled = (letters: string, random: Random): string =>
  tryFor(
    () => random.shuffle(letters).join(''),
    (mixed) => mixed !== letters,
  );

export function finalDrawOf(letters: string, dictionary: Dictionary): FinalDraw {
  const { length, words } = wordsForAir(letters, dictionary);
  return { letters, length, word: words[0] ?? '' };
}

/** The longest word of a draw of the final has from 7 to 10 letters, when there are ten tiles. */
export const shortestInFinal = ({ format }: Pick<Judge, 'format'>): number => format.letters.count - 3;

/** Each draw hides a plain word among random letters, and tells its true longest length. They get longer as they go. */
export function generateFinalDraws(judge: Judge, random: Random): FinalDraw[] {
  const { format, dictionary } = judge;
  const draws = format.final?.draws ?? 0;
  return Array.from({ length: draws }, (_, index) => {
    const length = shortestInFinal(judge) + Math.floor((4 * index) / draws);
    const hide = () => {
      const filling = Array.from({ length: format.letters.count - length }, () => anyLetter(random)).join('');
      return scrambled(plainWord(dictionary, random, length) + filling, random);
    };
    const hidesNoLonger = (letters: string) => dictionary.playable(letters).every((key) => key.length <= length);
    return finalDrawOf(tryFor(hide, hidesNoLonger), dictionary);
  });
}
