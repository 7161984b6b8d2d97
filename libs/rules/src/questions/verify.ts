import type { FinalDraw, Question, Refusal } from '@dcdl/protocol';
import {
  checkCalculation,
  checkLetters,
  checkWord,
  foldWord,
  solveForAir,
  workMental,
  type Dictionary,
} from '@dcdl/solver';
import { faultInLetters, faultInNumbers } from '../draws/typed.js';
import { refuse } from '../refusal.js';
import { numberIn } from '../scoring/race.js';
import type { Judge } from '../state.js';
import { finalDrawOf, linesOf, shortestInFinal } from './generate.js';
import { lettersHiding } from './starter-bank.js';

const DUEL_LETTERS = 10;
const TWO_WORDS = refuse('two-words', 'il faut deux mots', 'this duel takes two words');
const NOT_EXACT = refuse(
  'not-exact',
  'ce calcul ne tombe pas juste : son résultat a plus de quatre décimales',
  'this calculation does not come out exactly: its result has more than four decimals',
);

const tilesOf = (letters: string, words: string) => foldWord(letters) || lettersHiding(words);

function leftOut(letters: string, words: string): string {
  const left = [...foldWord(words)].reduce((rest, letter) => rest.replace(letter, ''), letters);
  return [...left].join(', ');
}

/** A capital marks a proper noun, which no dictionary holds. */
export const isProperNoun = (word: string): boolean => /^\p{Lu}/u.test(word);

function unknownWord(words: string[], dictionary: Dictionary): Refusal | null {
  const word = words.find((each) => !isProperNoun(each) && dictionary.spellings(each).length === 0);
  if (!word) return null;
  if (dictionary.isRejected?.(word))
    return refuse(
      'rejected-by-studio',
      `« ${word} » est refusé par la liste du studio`,
      `"${word}" is rejected by the studio list`,
    );
  return refuse(
    'not-in-dictionary',
    `« ${word} » n’est pas dans le dictionnaire (un nom propre prend une majuscule)`,
    `"${word}" is not in the dictionary (a proper noun takes a capital)`,
  );
}

function faultInClassic(letters: string, words: string[], dictionary: Dictionary): Refusal | null {
  const unused = leftOut(letters, words.join(''));
  const unusedFault = unused
    ? refuse('letters-left', `ces deux mots laissent de côté : ${unused}`, `these two words leave out the ${unused}`)
    : null;
  return checkLetters(letters, words.join('')) ?? unusedFault ?? unknownWord(words, dictionary);
}

function faultInNested(letters: string, [long = '', hidden = '']: string[], dictionary: Dictionary): Refusal | null {
  const unused = leftOut(letters, long);
  const fault = checkLetters(letters, long);
  if (fault) return fault;
  if (unused)
    return refuse('letters-left', `« ${long} » laisse de côté : ${unused}`, `"${long}" leaves out the ${unused}`);
  if (foldWord(hidden) === foldWord(long) || !foldWord(long).includes(foldWord(hidden))) {
    return refuse(
      'not-nested',
      `« ${hidden} » n’est pas caché dans « ${long} »`,
      `"${hidden}" is not hidden inside "${long}"`,
    );
  }
  if ([long, hidden].some((word) => dictionary.spellings(word).length > 0)) return null;
  return refuse(
    'no-common-noun',
    'aucun des deux mots n’est dans le dictionnaire',
    'neither word is in the dictionary',
  );
}

/** Checks a question that a person typed, and completes what the computer can tell. */
export function verifyQuestion({ format, dictionary }: Judge, question: Question): Question | Refusal {
  const { prompt } = question;
  const given = question.solution.filter((part) => part.trim() !== '');
  const [first] = given;
  switch (prompt.kind) {
    case 'duel-classic':
    case 'duel-nested': {
      if (given.length !== 2) return TWO_WORDS;
      const nested = prompt.kind === 'duel-nested';
      const solution = nested
        ? [...given].sort((left, right) => foldWord(right).length - foldWord(left).length)
        : given;
      const letters = tilesOf(prompt.letters, solution.slice(0, nested ? 1 : 2).join(''));
      const fault =
        faultInLetters(letters, DUEL_LETTERS) ??
        (nested ? faultInNested : faultInClassic)(letters, solution, dictionary);
      return fault ?? { prompt: { ...prompt, letters }, solution };
    }
    case 'duel-spelling':
      return given.length === 1
        ? { prompt, solution: given }
        : refuse('one-word', 'il faut un mot à épeler', 'this duel takes one word to spell');
    case 'duel-mental': {
      const worked = workMental(prompt.expression);
      if (!worked.valid) return worked.fault;
      if (!worked.exact) return NOT_EXACT;
      if (first === undefined || numberIn(first) === worked.value) return { prompt, solution: [String(worked.value)] };
      return refuse(
        'wrong-value',
        `ce calcul fait ${worked.value}, pas ${first}`,
        `this calculation makes ${worked.value}, not ${first}`,
      );
    }
    case 'sprint-letters': {
      const { count } = format.letters;
      const letters = tilesOf(prompt.letters, first ?? '');
      const fault = faultInLetters(letters, count);
      if (fault) return fault;
      const longest = finalDrawOf(letters, dictionary);
      if (longest.length < count) {
        return refuse(
          'no-perfect-word',
          `ce tirage n’a pas de mot de ${count} lettres`,
          `this draw has no ${count === 10 ? 'ten' : count}-letter word`,
        );
      }
      const check = checkWord(letters, first ?? longest.word, dictionary, count);
      return check.valid ? { prompt: { ...prompt, letters }, solution: [check.word] } : check.fault;
    }
    case 'sprint-numbers': {
      const { tiles, target } = prompt;
      const fault = faultInNumbers(tiles, target, format.numbers);
      if (fault) return fault;
      const { best, steps } = solveForAir(tiles, target);
      if (best !== target)
        return refuse(
          'no-exact-count',
          `le compte n’est pas faisable : au mieux ${best}`,
          `this draw has no exact count: the nearest is ${best}`,
        );
      if (first === undefined) return { prompt, solution: linesOf(steps, target) };
      const check = checkCalculation(tiles, given.join('; '), target);
      return check.valid ? { prompt, solution: linesOf(check.steps, target) } : check.fault;
    }
  }
}

export function verifyFinalDraw(judge: Judge, typed: string): FinalDraw | Refusal {
  const letters = foldWord(typed);
  const fault = faultInLetters(letters, judge.format.letters.count);
  if (fault) return fault;
  const draw = finalDrawOf(letters, judge.dictionary);
  const least = shortestInFinal(judge);
  if (draw.length >= least) return draw;
  return refuse(
    'too-short',
    `ce tirage n’a pas de mot de ${least} lettres ou plus`,
    `this draw has no word of ${least} letters or more`,
  );
}
