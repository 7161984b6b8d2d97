import { isNumberWord } from './number-words.js';
import { FILLERS, LONGEST_PHRASE, MEANINGS, type Meaning } from './vocabulary.js';

/** A sign, a phrase, a run of digits or a word. */
export interface Piece {
  text: string;
  /** Empty for digits, number words, and whatever is not understood. */
  meanings: Meaning[];
  spaceBefore: boolean;
  spaceAfter: boolean;
  /** Tied to the word before it by a hyphen. */
  hyphenated: boolean;
}

const PIECE = /\d+|\p{L}+|(?<=\p{L}{2})-\p{L}+|--?>|==?>|---|\n|\S/gu;

export const isWord = ({ text }: Piece) => /^[a-z]{2}/.test(text);

/** Cuts normalised text into pieces, without the words and punctuation that change nothing. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  for (const { 0: match, index } of text.matchAll(PIECE)) {
    const hyphenated = /^-\p{L}/u.test(match);
    const word = hyphenated ? match.slice(1) : match;
    if (FILLERS.has(word) || (word === ':' && endsALabel(text.slice(0, index)))) continue;
    const [before = ' ', after = ' '] = [text[index - 1], text[index + match.length]];
    pieces.push({ text: word, meanings: [], spaceBefore: /\s/.test(before), spaceAfter: /\s/.test(after), hyphenated });
  }
  return tidy(joinPhrases(pieces));
}

/** After a word, as in "Total : 594", a colon is not the sign of division. */
function endsALabel(before: string): boolean {
  const word = /(?<![a-z])([a-z]+) *$/.exec(before.slice(-20))?.[1];
  return word !== undefined && !isNumberWord(word);
}

function joinPhrases(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (let at = 0; at < pieces.length;) {
    const phraseOf = (length: number) =>
      pieces
        .slice(at, at + length)
        .map(({ text }) => text)
        .join(' ');
    let length = Math.min(LONGEST_PHRASE, pieces.length - at);
    while (length > 1 && !MEANINGS.has(phraseOf(length))) length--;
    const text = phraseOf(length);
    joined.push({ ...pieces[at]!, text, meanings: MEANINGS.get(text) ?? [] });
    at += length;
  }
  return joined;
}

const only = (piece: Piece | undefined, meanings: string) =>
  piece?.meanings.length === 1 && meanings.includes(piece.meanings[0]!);

/** Drops the separators and equals signs that have nothing to part: "8 + 8, ce qui fait : 16", or a wrapped line. */
function tidy(pieces: Piece[]): Piece[] {
  const kept: Piece[] = [];
  let depth = 0;
  for (const piece of pieces) {
    const previous = kept.at(-1);
    if (only(piece, ';')) {
      const midStep = only(previous, '+-*/(') || depth > 0;
      if (!previous || only(previous, ';=') || (midStep && (piece.text === '\n' || isWord(piece)))) continue;
    }
    if (only(piece, '=')) {
      if (previous?.meanings.includes(';')) kept.pop();
      if (kept.length === 0 || only(kept.at(-1), '=')) continue;
    }
    if (only(piece, '()')) depth += piece.meanings[0] === '(' ? 1 : -1;
    kept.push(piece);
  }
  while (only(kept.at(-1), ';=')) kept.pop();
  return kept;
}
