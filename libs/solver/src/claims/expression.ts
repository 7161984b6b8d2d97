import type { Operator, Step } from '../numbers/step.js';
import type { Attempt } from './attempt.js';
import * as faults from './faults.js';

/** How far a reading has come. */
export interface Place {
  at: number;
  /** The tiles and results that are still free. */
  free: readonly number[];
  steps: Step[];
}

export interface Reading extends Place {
  value: number;
}

/** What the numbers of an expression may be, and what may be done with them. A refusal yields nothing. */
export interface Arithmetic {
  numbers(place: Place): Reading[];
  apply(left: number, op: Operator, right: Reading): Reading | undefined;
  /** Whether "−3" is a number. */
  negatives?: boolean;
  /** Whether its faults go unreported, because it only tries a reading that is seldom the one meant. */
  silent?: boolean;
}

type Readings = Generator<Reading, void>;

/** Reads an expression with the usual precedence. Each method yields every way to do so, the likeliest first. */
export class ExpressionReader {
  constructor(
    private readonly attempt: Attempt,
    private readonly arithmetic: Arithmetic,
  ) {}

  *sum(place: Place): Readings {
    for (const first of this.factor(place)) yield* this.goOnFrom(first);
  }

  /** The expression of which `first` is the first number. */
  *goOnFrom(first: Reading): Readings {
    for (const product of this.extend(first, '*/')) yield* this.extend(product, '+-');
  }

  private *product(place: Place): Readings {
    for (const first of this.factor(place)) yield* this.extend(first, '*/');
  }

  /** Stopping short is always a reading: what follows then fails, unless a new step can start there. */
  private *extend(left: Reading, operators: '+-' | '*/'): Readings {
    const pauses = this.attempt.positions[left.at]?.tokens[0]?.kind === 'break';
    if (pauses) yield left;
    const signs = this.attempt.tokensAt(left.at, 'operator').filter(({ op }) => operators.includes(op));
    if (operators === '*/' && this.impliesAProduct(left.at)) signs.push({ kind: 'operator', op: '*', next: left.at });
    for (const { op, next } of signs) {
      const from = { ...left, at: next };
      for (const right of operators === '+-' ? this.product(from) : this.factor(from)) {
        const made = this.arithmetic.apply(left.value, op, right);
        if (made) yield* this.extend(made, operators);
      }
    }
    if (!pauses) yield left;
  }

  /** "9(8 + 8)", and "(8 + 8)9" when no space parts them. */
  private impliesAProduct(at: number): boolean {
    const { attempt } = this;
    if (attempt.tokensAt(at, 'open').length > 0) return true;
    const touchesABracket = attempt.tokensAt(at - 1, 'close').length > 0 && !attempt.positions[at]?.lexeme.spaceBefore;
    return touchesABracket && attempt.tokensAt(at, 'number').length > 0;
  }

  private *factor(place: Place): Readings {
    const { attempt, arithmetic } = this;
    if (!attempt.mayGoOn()) return;
    const [open] = attempt.tokensAt(place.at, 'open');
    const minus = attempt.tokensAt(place.at, 'operator').find(({ op }) => op === '-');
    if (attempt.tokensAt(place.at, 'number').length > 0) yield* arithmetic.numbers(place);
    else if (open) yield* this.bracket({ ...place, at: open.next }, open.shape);
    else if (minus && arithmetic.negatives) {
      for (const operand of this.factor({ ...place, at: minus.next })) yield { ...operand, value: 0 - operand.value };
    } else this.stumble(place, faults.missingNumber);
  }

  private *bracket(place: Place, shape: number): Readings {
    const { attempt } = this;
    for (const inner of this.sum(place)) {
      // A bracket may hold its own result: "(8 + 8 = 16) × 4".
      const stated = attempt.tokensAt(inner.at, 'equals').flatMap(({ next }) => attempt.tokensAt(next, 'number'));
      const at = stated.find(({ value }) => value === inner.value)?.next ?? inner.at;
      const close = attempt.tokensAt(at, 'close').find((token) => token.shape === shape);
      if (close) yield { ...inner, at: close.next };
      else if (at === inner.at && stated[0] && !this.arithmetic.silent) {
        attempt.fail(at + 3, faults.wrongResult(inner.steps, inner.value, stated[0].value), inner.steps.slice(0, -1));
      } else this.stumble({ ...inner, at }, faults.openBracket);
    }
  }

  private stumble({ at, steps }: Place, fault: typeof faults.missingNumber): void {
    if (this.arithmetic.silent) return;
    if (this.attempt.isEnd(at)) this.attempt.unfinished ??= steps;
    this.attempt.fail(at, fault(steps.length + 1), steps);
  }
}
