import type { Fault } from '../fault.js';
import { SHORTEST_WORD, type Dictionary } from './dictionary.js';
import { foldWord } from './fold.js';

export type WordVerdict = { valid: true; word: string; length: number } | { valid: false; fault: Fault };

/** The most characters in a claimed word. */
const MAX_WORD_TEXT = 200;

/** Quotation marks and punctuation round a word that was pasted from a sentence. */
const WRAPPING = /^[\s"«“„]+|[\s"»”.,;!…]+$/g;

function fault(reason: string, fr: string, en: string): Fault {
  return { reason, message: { fr, en } };
}

/** Why the tiles do not spell the text, or null when they do. */
export function checkLetters(letters: string, text: string): Fault | null {
  if (text.length > MAX_WORD_TEXT) {
    return fault(
      'too-long',
      `Le mot dépasse ${MAX_WORD_TEXT} caractères`,
      `The word is over ${MAX_WORD_TEXT} characters long`,
    );
  }
  const key = foldWord(text.replace(WRAPPING, ''));
  if (key === '') return fault('empty', 'Aucun mot', 'No word');
  const draw = foldWord(letters);
  for (const letter of key) {
    if (!/\p{L}/u.test(letter))
      return fault('not-a-letter', `« ${letter} » n’est pas une lettre`, `"${letter}" is not a letter`);
    const drawn = draw.split(letter).length - 1;
    const needed = key.split(letter).length - 1;
    if (drawn === 0) return fault('letter-not-drawn', `Pas de ${letter} dans le tirage`, `No ${letter} in the draw`);
    if (needed > drawn) {
      return fault(
        'letter-overused',
        `Il faut ${needed} ${letter}, le tirage n’en a que ${drawn}`,
        `The word needs ${letter} ${needed === 2 ? 'twice' : `${needed} times`}, and the draw has only ${drawn}`,
      );
    }
  }
  return null;
}

/** A word stands when the tiles spell it, the dictionary has it, and it is as long as announced. */
export function checkWord(letters: string, text: string, dictionary: Dictionary, announced?: number): WordVerdict {
  const refuse = (...why: Parameters<typeof fault>): WordVerdict => ({ valid: false, fault: fault(...why) });
  const unspelt = checkLetters(letters, text);
  if (unspelt) return { valid: false, fault: unspelt };

  const written = text.replace(WRAPPING, '');
  const key = foldWord(written);
  const { length } = key;
  if (length < SHORTEST_WORD)
    return refuse('too-short', 'Un mot a au moins deux lettres', 'A word has at least two letters');
  if (dictionary.isRejected?.(key))
    return refuse(
      'rejected-by-studio',
      `${key} est refusé par la liste du studio`,
      `${key} is rejected by the studio list`,
    );
  const spellings = dictionary.spellings(key);
  if (spellings.length === 0) {
    return refuse('not-in-dictionary', `${key} n’est pas dans le dictionnaire`, `${key} is not in the dictionary`);
  }
  if (announced !== undefined && announced !== length) {
    return refuse(
      'not-as-announced',
      `${key} a ${length} lettres, et non les ${announced} annoncées`,
      `${key} has ${length} letters, not the ${announced} announced`,
    );
  }
  const meant = written.normalize('NFC').toLowerCase().replace(/'/g, '’');
  return {
    valid: true,
    word: spellings.find((spelling) => spelling.replace(/'/g, '’') === meant) ?? spellings[0]!,
    length,
  };
}
