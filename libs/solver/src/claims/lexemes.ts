import { isNumberWord } from './number-words.js';
import { FILLERS, LONGEST_PHRASE, MEANINGS, type Meaning } from './vocabulary.js';

/** A sign, a phrase, a run of digits or a word. */
export interface Lexeme {
  text: string;
  /** Empty for digits, number words, and whatever is not understood. */
  meanings: Meaning[];
  spaceBefore: boolean;
  spaceAfter: boolean;
  /** Tied to the word before it by a hyphen. */
  hyphenated: boolean;
}

const LEXEME = /\d+|\p{L}+|--?>|==?>|---|\n|\S/gu;

const isHyphen = (text: string, at: number) => /^\p{L}{2}-\p{L}/u.test(text.substring(at - 2, at + 2));

export const isWord = ({ text }: Lexeme) => /^[a-z]{2}/.test(text);

/** Cuts normalised text into lexemes, without the words and punctuation that change nothing. */
export function lexemesOf(text: string): Lexeme[] {
  const lexemes: Lexeme[] = [];
  for (const { 0: word, index } of text.matchAll(LEXEME)) {
    if (isHyphen(text, index) || FILLERS.has(word) || (word === ':' && endsALabel(text.slice(0, index)))) continue;
    const [before = ' ', after = ' '] = [text[index - 1], text[index + word.length]];
    lexemes.push({
      text: word,
      meanings: [],
      spaceBefore: /\s/.test(before),
      spaceAfter: /\s/.test(after),
      hyphenated: isHyphen(text, index - 1),
    });
  }
  return tidy(joinPhrases(lexemes));
}

/** After a word, as in "Total : 594", a colon is not the sign of division. */
function endsALabel(before: string): boolean {
  const word = /([a-z]+) *$/.exec(before.slice(-20))?.[1];
  return word !== undefined && !isNumberWord(word);
}

function joinPhrases(lexemes: Lexeme[]): Lexeme[] {
  const joined: Lexeme[] = [];
  for (let at = 0; at < lexemes.length;) {
    const phraseOf = (length: number) =>
      lexemes
        .slice(at, at + length)
        .map(({ text }) => text)
        .join(' ');
    let length = Math.min(LONGEST_PHRASE, lexemes.length - at);
    while (length > 1 && !MEANINGS.has(phraseOf(length))) length--;
    const text = phraseOf(length);
    joined.push({ ...lexemes[at]!, text, meanings: MEANINGS.get(text) ?? [] });
    at += length;
  }
  return joined;
}

const only = (lexeme: Lexeme | undefined, meanings: string) =>
  lexeme?.meanings.length === 1 && meanings.includes(lexeme.meanings[0]!);

/** Drops the separators and equals signs that have nothing to part: "8 + 8, ce qui fait : 16", or a wrapped line. */
function tidy(lexemes: Lexeme[]): Lexeme[] {
  const kept: Lexeme[] = [];
  let depth = 0;
  for (const lexeme of lexemes) {
    const previous = kept.at(-1);
    if (only(lexeme, ';')) {
      const midStep = only(previous, '+-*/(') || depth > 0;
      if (!previous || only(previous, ';=') || (midStep && (lexeme.text === '\n' || isWord(lexeme)))) continue;
    }
    if (only(lexeme, '=')) {
      if (previous?.meanings.includes(';')) kept.pop();
      if (kept.length === 0 || only(kept.at(-1), '=')) continue;
    }
    if (only(lexeme, '()')) depth += lexeme.meanings[0] === '(' ? 1 : -1;
    kept.push(lexeme);
  }
  while (only(kept.at(-1), ';=')) kept.pop();
  return kept;
}
