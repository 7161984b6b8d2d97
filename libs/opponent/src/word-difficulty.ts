import type { DifficultyLevel } from '@dcdl/numbo';
import { longestWords, type Dictionary } from '@dcdl/solver';
import { SKILLS } from './levels.js';
import { findWord } from './vocabulary.js';

/** How hard it is to find a longest word: easy when the amateur does, medium when the club player does. */
export function rateLetters(letters: string, dictionary: Dictionary): DifficultyLevel {
  const { length } = longestWords(letters, dictionary);
  const isFoundWith = (vocabulary: number) => findWord(letters, dictionary, vocabulary)?.length === length;
  if (isFoundWith(SKILLS.amateur.vocabulary)) return 'easy';
  return isFoundWith(SKILLS.club.vocabulary) ? 'medium' : 'hard';
}
