import type { LettersView, PickedWords, Refusal } from '@dcdl/protocol';
import { checkWord, foldWord, type Dictionary } from '@dcdl/solver';
import { refuse } from '../../refusal.js';

const ONE_WORD = refuse(
  'one-definition',
  'une définition va sous un seul mot',
  'a definition goes under one word only',
);

export function pickWords(
  board: LettersView,
  { words, definition }: PickedWords,
  dictionary: Dictionary,
): PickedWords | Refusal {
  if (definition && words.length !== 1) return ONE_WORD;
  const spelt: string[] = [];
  for (const word of words) {
    const spelling = bestSpelling(board, word, dictionary);
    if (typeof spelling !== 'string') return spelling;
    if (!spelt.includes(spelling)) spelt.push(spelling);
  }
  return { words: spelt, ...(definition && { definition }) };
}

function bestSpelling({ letters, best }: LettersView, word: string, dictionary: Dictionary): string | Refusal {
  const check = checkWord(letters, word, dictionary);
  if (!check.valid) return check.fault;
  if (foldWord(word).length !== best?.length)
    return refuse('not-best', `« ${word} » n’est pas parmi les plus longs`, `"${word}" is not among the longest`);
  return dictionary.spellings(word).includes(word) ? word : check.word;
}
