import type { Fault } from '../fault.js';
import type { Step } from '../numbers/step.js';
import * as faults from './faults.js';
import { layouts, normalise } from './layout.js';
import { beginsANumberWord } from './number-words.js';
import { isWord, lexemesOf, type Lexeme } from './lexemes.js';
import { tokenize, type Position, type Token } from './tokens.js';
import { beginsAPhrase } from './vocabulary.js';

export interface Failure {
  fault: Fault;
  /** The sound steps before the fault. */
  steps: Step[];
}

/** No text that a person writes takes a tenth of this many moves. */
const PATIENCE = 20_000;

/** A search through the readings of a text. When none holds, the fault is that of the one that went furthest. */
export class Attempt {
  readonly positions: Position[];
  /** The steps of the first reading that only ran out of text. */
  unfinished?: Step[];
  private furthest?: Failure & { reach: number; made: number };
  private moves = 0;

  constructor(lexemes: readonly Lexeme[]) {
    this.positions = tokenize(lexemes);
  }

  tokensAt<Kind extends Token['kind']>(at: number, kind: Kind): (Token & { kind: Kind })[] {
    return (this.positions[at]?.tokens ?? []).filter((token): token is Token & { kind: Kind } => token.kind === kind);
  }

  isEnd(at: number): boolean {
    return at >= this.positions.length;
  }

  /** False once the search has gone on too long. */
  mayGoOn(): boolean {
    return ++this.moves <= PATIENCE;
  }

  /** `made` counts the steps that the reading got through, a miscalculated one included. */
  fail(reach: number, fault: Fault, steps: Step[], made = steps.length): void {
    const { furthest } = this;
    if (furthest && (reach - furthest.reach || made - furthest.made) <= 0) return;
    this.furthest = { fault, steps, reach, made };
  }

  get failure(): Failure {
    if (this.moves > PATIENCE) return { fault: faults.tooAmbiguous(), steps: [] };
    const { fault, steps, reach } = this.furthest ?? { fault: faults.noCalculation(), steps: [], reach: 0 };
    const unknown = this.positions.findIndex(({ tokens }) => tokens.length === 0);
    if (unknown < 0) return { fault, steps };
    const step = reach >= unknown ? steps.length + 1 : undefined;
    return { fault: faults.notUnderstood(this.positions[unknown]!.lexeme.text, step), steps };
  }
}

/** One attempt for each layout of the text, or the limit that it is past. A half-typed last word can be left out. */
export function attemptsAt(text: string, { halfTyped = false } = {}): Attempt[] | Fault {
  if (text.length > faults.MAX_CALCULATION_LENGTH) return faults.tooLong();
  const plain = normalise(text);
  if (plain.length > 3 * faults.MAX_CALCULATION_LENGTH) return faults.tooLong();
  const candidates = layouts(plain).map(lexemesOf);
  if (candidates.some((lexemes) => depthOf(lexemes) > faults.MAX_BRACKET_DEPTH)) return faults.tooDeep();
  return candidates.map(
    (lexemes) => new Attempt(halfTyped && isHalfTyped(lexemes.at(-1)) ? lexemes.slice(0, -1) : lexemes),
  );
}

function depthOf(lexemes: readonly Lexeme[]): number {
  let depth = 0;
  let deepest = 0;
  for (const { meanings } of lexemes) {
    if (meanings[0] === '(') deepest = Math.max(deepest, ++depth);
    if (meanings[0] === ')' && depth > 0) depth--;
  }
  return deepest;
}

function isHalfTyped(lexeme?: Lexeme): boolean {
  if (!lexeme || !(isWord(lexeme) || /^[a-z]$/.test(lexeme.text)) || tokenize([lexeme])[0]!.tokens.length > 0)
    return false;
  return beginsAPhrase(lexeme.text) || beginsANumberWord(lexeme.text);
}
