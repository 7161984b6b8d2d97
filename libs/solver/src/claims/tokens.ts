import type { Operator } from '../numbers/step.js';
import { isNumberWord, spokenNumber } from './number-words.js';
import { isWord, type Piece } from './pieces.js';
import { bracketShape, type Meaning } from './vocabulary.js';

/** One way to read the text at some position, up to the position `next`. */
export type Token = { next: number } & (
  | { kind: 'number'; value: number }
  | { kind: 'operator'; op: Operator }
  | { kind: 'open' | 'close'; shape: number }
  | { kind: 'equals' | 'break' }
);

export interface Position {
  piece: Piece;
  /** The likeliest first; none when the piece is not understood. */
  tokens: Token[];
}

/** "Neuf cent quatre-vingt-dix-neuf mille neuf cent quatre-vingt-dix-neuf" */
const LONGEST_NUMBER = 14;
const MOST_DIGIT_GROUPS = 5;

/**
 * Every way to read each piece, since only the tiles can tell "8 100" from "8; 100". Each piece has two positions: the
 * first, where a step may end unmarked, and the second, for the piece itself once it has.
 */
export function tokenize(pieces: readonly Piece[]): Position[] {
  return pieces.flatMap((piece, at) => {
    const own = piece.meanings.length > 0 ? signsAt(pieces, at) : numbersAt(pieces, at);
    const pause: Token = { kind: 'break', next: 2 * at + 1 };
    const tokens = startsARunningStep(pieces, at)
      ? [pause, ...own]
      : mayStartARunningStep(piece)
        ? [...own, pause]
        : own;
    return [
      { piece, tokens },
      { piece, tokens: own },
    ];
  });
}

const isOperator = (piece?: Piece) => piece !== undefined && /^[-+*/]$/.test(piece.meanings.join());
const isDigits = (piece?: Piece) => piece !== undefined && /^\d/.test(piece.text);

/** Speech has no brackets, so "huit plus huit fois quatre" may go on from 16. So may a hurried "8+8 x4". */
function mayStartARunningStep(piece: Piece): boolean {
  return isOperator(piece) && (isWord(piece) || (piece.spaceBefore && !piece.spaceAfter));
}

/** In "8+8 x4 +6", the spaces show that this is what is meant. */
function startsARunningStep(pieces: readonly Piece[], at: number): boolean {
  const { [at - 1]: before, [at]: piece, [at + 1]: operand, [at + 2]: after } = pieces;
  if (!piece || !before || before.spaceBefore || isWord(piece) || !mayStartARunningStep(piece)) return false;
  return isDigits(operand) && (!isOperator(after) || after!.spaceBefore);
}

function signsAt(pieces: readonly Piece[], at: number): Token[] {
  const { text, meanings, spaceBefore, spaceAfter } = pieces[at]!;
  const next = 2 * (at + 1);
  const tokenOf = (meaning: Meaning): Token => {
    if (meaning === ';' || meaning === '=') return { kind: meaning === ';' ? 'break' : 'equals', next };
    if (meaning === '(' || meaning === ')')
      return { kind: meaning === '(' ? 'open' : 'close', shape: bracketShape(text), next };
    return { kind: 'operator', op: meaning, next };
  };
  const tokens = meanings.map(tokenOf);
  // A full stop is a product's sign in "8 . 4" and in "8.(4 + 2)", but never in "8.4".
  if (
    text === '.' &&
    spaceBefore === spaceAfter &&
    (spaceBefore || !isDigits(pieces[at - 1]) || !isDigits(pieces[at + 1]))
  ) {
    tokens.unshift(tokenOf('*'));
  }
  // Written-down speech puts a colon before a result: "72 moins 6 : 66".
  if (text === ':' && pieces.slice(0, at).some((piece) => isOperator(piece) && isWord(piece)))
    tokens.push(tokenOf('='));
  // A long expression may be wrapped before a sign, and a slate puts "× 4" under "25".
  const following = pieces[at + 1];
  if (text === '\n' && isOperator(following)) tokens.push({ ...tokenOf(following!.meanings[0]!), next: next + 2 });
  return tokens;
}

/** The longest number first, and a decimal last. */
function numbersAt(pieces: readonly Piece[], at: number): Token[] {
  const tokens: Token[] = [];
  const add = (value: number, end: number) => tokens.unshift({ kind: 'number', value, next: 2 * end });
  if (isNumberWord(pieces[at]!.text)) {
    for (let end = at + 1; end <= Math.min(pieces.length, at + LONGEST_NUMBER); end++) {
      const value = spokenNumber(pieces.slice(at, end).map(({ text }) => text));
      if (value !== undefined && !pieces[end]?.hyphenated) add(value, end);
    }
  } else if (isDigits(pieces[at])) {
    let digits = pieces[at]!.text;
    const isMark = (i: number) =>
      /^[.,]$/.test(pieces[i]?.text ?? '') && !pieces[i]!.spaceBefore && !pieces[i]!.spaceAfter;
    if (isMark(at + 1) && isDigits(pieces[at + 2])) add(Number(`${digits}.${pieces[at + 2]!.text}`), at + 3);
    add(Number(digits), at + 1);
    for (
      let end = at + 1, groups = 1;
      groups < MOST_DIGIT_GROUPS && /^[1-9]\d{0,2}$/.test(pieces[at]!.text);
      groups++
    ) {
      if (isMark(end)) end++;
      if (!/^\d{3}$/.test(pieces[end]?.text ?? '')) break;
      digits += pieces[end++]!.text;
      add(Number(digits), end);
    }
  }
  return tokens;
}
