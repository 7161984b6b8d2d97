import type { Operator } from '../numbers/step.js';
import { isNumberWord, spokenNumber } from './number-words.js';
import { isWord, type Lexeme } from './lexemes.js';
import { bracketShape, type Meaning } from './vocabulary.js';

/** One way to read the text at some position, up to the position `next`. */
export type Token = { next: number } & (
  | { kind: 'number'; value: number }
  | { kind: 'operator'; op: Operator }
  | { kind: 'open' | 'close'; shape: number }
  | { kind: 'equals' | 'break' }
);

export interface Position {
  lexeme: Lexeme;
  /** The likeliest first; none when the lexeme is not understood. */
  tokens: Token[];
}

/** "Neuf cent quatre-vingt-dix-neuf mille neuf cent quatre-vingt-dix-neuf" */
const LONGEST_NUMBER = 14;
const MOST_DIGIT_GROUPS = 5;

/**
 * Every way to read each lexeme, since only the tiles can tell "8 100" from "8; 100". Each lexeme has two positions: the
 * first, where a step may end unmarked, and the second, for the lexeme itself once it has.
 */
export function tokenize(lexemes: readonly Lexeme[]): Position[] {
  return lexemes.flatMap((lexeme, at) => {
    const own = lexeme.meanings.length > 0 ? signsAt(lexemes, at) : numbersAt(lexemes, at);
    const pause: Token = { kind: 'break', next: 2 * at + 1 };
    const tokens = startsARunningStep(lexemes, at)
      ? [pause, ...own]
      : mayStartARunningStep(lexeme)
        ? [...own, pause]
        : own;
    return [
      { lexeme, tokens },
      { lexeme, tokens: own },
    ];
  });
}

const isOperator = (lexeme?: Lexeme) => lexeme !== undefined && /^[-+*/]$/.test(lexeme.meanings.join());
const isDigits = (lexeme?: Lexeme) => lexeme !== undefined && /^\d/.test(lexeme.text);

/** Speech has no brackets, so "huit plus huit fois quatre" may go on from 16. So may a hurried "8+8 x4". */
function mayStartARunningStep(lexeme: Lexeme): boolean {
  return isOperator(lexeme) && (isWord(lexeme) || (lexeme.spaceBefore && !lexeme.spaceAfter));
}

/** In "8+8 x4 +6", the spaces show that this is what is meant. */
function startsARunningStep(lexemes: readonly Lexeme[], at: number): boolean {
  const { [at - 1]: before, [at]: lexeme, [at + 1]: operand, [at + 2]: after } = lexemes;
  if (!lexeme || !before || before.spaceBefore || isWord(lexeme) || !mayStartARunningStep(lexeme)) return false;
  return isDigits(operand) && (!isOperator(after) || after!.spaceBefore);
}

function signsAt(lexemes: readonly Lexeme[], at: number): Token[] {
  const { text, meanings, spaceBefore, spaceAfter } = lexemes[at]!;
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
    (spaceBefore || !isDigits(lexemes[at - 1]) || !isDigits(lexemes[at + 1]))
  ) {
    tokens.unshift(tokenOf('*'));
  }
  // Written-down speech puts a colon before a result: "72 moins 6 : 66".
  if (text === ':' && lexemes.slice(0, at).some((lexeme) => isOperator(lexeme) && isWord(lexeme)))
    tokens.push(tokenOf('='));
  // A long expression may be wrapped before a sign, and a slate puts "× 4" under "25".
  const following = lexemes[at + 1];
  if (text === '\n' && isOperator(following)) tokens.push({ ...tokenOf(following!.meanings[0]!), next: next + 2 });
  return tokens;
}

/** The longest number first, and a decimal last. */
function numbersAt(lexemes: readonly Lexeme[], at: number): Token[] {
  const tokens: Token[] = [];
  const add = (value: number, end: number) => tokens.unshift({ kind: 'number', value, next: 2 * end });
  if (isNumberWord(lexemes[at]!.text)) {
    for (let end = at + 1; end <= Math.min(lexemes.length, at + LONGEST_NUMBER); end++) {
      const value = spokenNumber(lexemes.slice(at, end).map(({ text }) => text));
      if (value !== undefined && !lexemes[end]?.hyphenated) add(value, end);
    }
  } else if (isDigits(lexemes[at])) {
    let digits = lexemes[at]!.text;
    const isMark = (i: number) =>
      /^[.,]$/.test(lexemes[i]?.text ?? '') && !lexemes[i]!.spaceBefore && !lexemes[i]!.spaceAfter;
    if (isMark(at + 1) && isDigits(lexemes[at + 2])) add(Number(`${digits}.${lexemes[at + 2]!.text}`), at + 3);
    add(Number(digits), at + 1);
    for (
      let end = at + 1, groups = 1;
      groups < MOST_DIGIT_GROUPS && /^[1-9]\d{0,2}$/.test(lexemes[at]!.text);
      groups++
    ) {
      if (isMark(end)) end++;
      if (!/^\d{3}$/.test(lexemes[end]?.text ?? '')) break;
      digits += lexemes[end++]!.text;
      add(Number(digits), end);
    }
  }
  return tokens;
}
