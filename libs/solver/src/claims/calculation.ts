import { formatSteps } from '../numbers/step.js';
import type { Attempt } from './attempt.js';
import { ExpressionReader, type Place, type Reading } from './expression.js';
import * as faults from './faults.js';
import { restatingArithmetic, showArithmetic, take } from './show-arithmetic.js';

/** Between two steps. `value` is the last result, which is among the free numbers. */
type Pause = Place & { value?: number };

/** What came last: a separator, a written result, or an expression. */
type After = 'break' | 'result' | 'expression';

function firstOf<T>(candidates: Iterable<T>, read: (candidate: T) => Reading | undefined): Reading | undefined {
  for (const candidate of candidates) {
    const reading = read(candidate);
    if (reading) return reading;
  }
  return undefined;
}

/**
 * Reads a claim as a list of steps, trying each reading of the text until one obeys the rules. The tiles keep the search
 * small, since a reading dies at its first number that is not free; and no pause is tried twice.
 */
export class CalculationReader {
  private readonly expression: ExpressionReader;
  private readonly restatement: ExpressionReader;
  private readonly tried = new Set<string>();
  private heading?: number;

  constructor(
    private readonly attempt: Attempt,
    private readonly tiles: readonly number[],
    private readonly announced?: number,
  ) {
    this.expression = new ExpressionReader(attempt, showArithmetic(attempt, tiles));
    this.restatement = new ExpressionReader(attempt, restatingArithmetic(attempt, tiles));
  }

  read(): Reading | undefined {
    const start = { at: 0, free: this.tiles, steps: [] };
    return this.between(start, 'break') ?? this.underAHeading(start);
  }

  /** "594 : 8 + 8 = 16…", where the calculation must end on its heading. */
  private underAHeading(start: Place): Reading | undefined {
    const { attempt } = this;
    const numbers = attempt.tokensAt(0, 'number');
    return firstOf(numbers, ({ value, next }) => {
      // After a tile, a colon divides.
      if (this.tiles.includes(value) || !Number.isInteger(value)) return undefined;
      this.heading = value;
      const { lexeme, tokens } = attempt.positions[next] ?? {};
      if (lexeme?.text === ':' || lexeme?.meanings.includes('='))
        return this.between({ ...start, at: tokens![0]!.next }, 'break');
      return lexeme?.meanings.includes(';') || lexeme?.text === '('
        ? this.between({ ...start, at: next }, 'break')
        : undefined;
    });
  }

  private between(pause: Pause, after: After): Reading | undefined {
    const { attempt } = this;
    const { at, value, steps } = pause;
    if (attempt.isEnd(at)) return this.finish(pause);
    if (!this.isUntried(pause, after)) return undefined;

    const { lexeme, tokens } = attempt.positions[at]!;
    const isApart = after === 'break' || lexeme.spaceBefore;
    const opensAStep = tokens.some(({ kind }) => kind === 'number' || kind === 'open');
    const isDash =
      after === 'result' && (lexeme.text === '/' || (lexeme.text === '-' && lexeme.spaceBefore && lexeme.spaceAfter));
    const reading =
      firstOf(attempt.tokensAt(at, 'break'), ({ next }) => this.between({ ...pause, at: next }, 'break')) ??
      (isApart && opensAStep ? (this.resultFirst(pause) ?? this.step(pause, after)) : undefined) ??
      (after !== 'expression' && value !== undefined ? this.runningStep(take(pause, value)) : undefined) ??
      (isDash ? this.step({ ...pause, at: tokens[0]!.next }, 'break', { stated: true }) : undefined);
    if (!reading) attempt.fail(at, faults.outOfPlace(lexeme.text, steps.length + 1), steps);
    return reading;
  }

  private isUntried({ at, value, steps }: Pause, move: After | 'equals'): boolean {
    const key = `${at} ${move} ${value} ${this.heading} ${formatSteps(steps)}`;
    if (this.tried.has(key)) return false;
    this.tried.add(key);
    return this.attempt.mayGoOn();
  }

  /** A dash or a slash parts two steps only when both have their result written: otherwise it is an operator. */
  private step(pause: Pause, after: After, { stated = false } = {}): Reading | undefined {
    const { attempt } = this;
    if (this.followsALoneTile(pause)) {
      // "1 100" and "six cents" are more likely one number than two.
      const whole = attempt.tokensAt(0, 'number').find(({ next }) => next > pause.at);
      const fault = whole ? faults.unavailable(whole.value, 0, 1) : faults.strayNumber(pause.value!, 1);
      return void attempt.fail(pause.at + 1, fault, []);
    }
    return firstOf(this.expression.sum(pause), (made) => {
      if (made.steps.length > pause.steps.length || this.mayStandAlone(made, pause, after))
        return this.ended(made, { stated });
      if (attempt.isEnd(made.at)) attempt.unfinished ??= pause.steps;
      return void attempt.fail(pause.at + 1, faults.strayNumber(made.value, pause.steps.length + 1), pause.steps);
    });
  }

  private followsALoneTile({ steps, value }: Pause): boolean {
    return steps.length === 0 && value !== undefined;
  }

  /** A number may stand alone as the whole calculation, or to name a result again. */
  private mayStandAlone({ value }: Reading, pause: Pause, after: After): boolean {
    if (pause.value === undefined || value === pause.value) return true;
    return after === 'break' && pause.steps.some(({ result }) => result === value);
  }

  /** "× 4 = 64", going on from the last result. */
  private runningStep(last: Reading): Reading | undefined {
    return firstOf(this.expression.goOnFrom(last), (made) => (made.at > last.at ? this.ended(made) : undefined));
  }

  /** "16 = 8 + 8" */
  private resultFirst(pause: Pause): Reading | undefined {
    const { attempt } = this;
    if (this.followsALoneTile(pause)) return undefined;
    return firstOf(attempt.tokensAt(pause.at, 'number'), ({ value, next }) => {
      const [equals] = attempt.tokensAt(next, 'equals');
      return firstOf(equals ? this.expression.sum({ ...pause, at: equals.next }) : [], (made) => {
        if (made.steps.length === pause.steps.length) return undefined;
        return made.value === value ? this.ended(made) : this.miscalculated(made, value, made.at);
      });
    });
  }

  /** After an expression, whose result may follow. With `stated`, it must. */
  private ended(made: Reading, { stated = false } = {}): Reading | undefined {
    const pause = { ...made, free: [...made.free, made.value] };
    return this.equated(pause) ?? (stated ? undefined : (this.bareResult(pause) ?? this.between(pause, 'expression')));
  }

  /** "= 64", or "= 16 × 4 = 64". */
  private equated(pause: Reading): Reading | undefined {
    const { attempt } = this;
    const [equals] = attempt.tokensAt(pause.at, 'equals');
    if (!equals || !this.isUntried(pause, 'equals')) return undefined;
    const written = attempt.tokensAt(equals.next, 'number');
    const right = written.find(({ value }) => value === pause.value);
    if (right) {
      const after = { ...pause, at: right.next };
      const reading = this.equated(after) ?? this.between(after, 'result');
      if (reading) return reading;
    } else this.misstated(pause, equals.next);
    if (pause.steps.length === 0) return undefined;
    return firstOf(this.restatement.sum({ ...pause, at: equals.next }), (again) => {
      if (again.value !== pause.value || again.at === right?.next) return undefined;
      return this.equated(again) ?? this.between(again, 'expression');
    });
  }

  /** "8 plus 8 16", or "8 + 8 (16)". */
  private bareResult(pause: Reading): Reading | undefined {
    const { attempt } = this;
    if (pause.steps.length === 0 || !attempt.positions[pause.at]?.lexeme.spaceBefore) return undefined;
    const [open] = attempt.tokensAt(pause.at, 'open');
    const written = attempt.tokensAt(open?.next ?? pause.at, 'number');
    const right = written.find(({ value }) => value === pause.value);
    const end = right && (open ? attempt.tokensAt(right.next, 'close')[0]?.next : right.next);
    if (end !== undefined) return this.between({ ...pause, at: end }, 'result');
    const startsAStep = written.some(({ next }) => attempt.tokensAt(next, 'operator').length > 0);
    if (!open && !startsAStep) this.misstated(pause, pause.at);
    return undefined;
  }

  /** Of the ways to read a wrong result, the nearest is the one that was meant. */
  private misstated(made: Reading, at: number): void {
    const written = this.attempt.tokensAt(at, 'number').filter(({ value }) => Number.isInteger(value));
    const [nearest] = written.sort((a, b) => Math.abs(a.value - made.value) - Math.abs(b.value - made.value));
    if (!nearest) return;
    if (this.attempt.isEnd(nearest.next) && String(made.value).startsWith(String(nearest.value)))
      this.attempt.unfinished ??= made.steps;
    this.miscalculated(made, nearest.value, at + 1);
  }

  private miscalculated({ steps, value }: Reading, stated: number, reach: number): undefined {
    this.attempt.fail(reach, faults.wrongResult(steps, value, stated), steps.slice(0, -1), steps.length);
  }

  private finish(pause: Pause): Reading | undefined {
    const { at, value, steps } = pause;
    if (value === undefined || (this.heading !== undefined && steps.length === 0)) return undefined;
    const missed = [this.heading, this.announced].find((expected) => expected !== undefined && expected !== value);
    if (missed === undefined) return { ...pause, value };
    if (this.heading !== undefined) this.attempt.unfinished ??= steps;
    // "74 = 9 × 8" is better told as a miscalculation, and a missed announcement better than anything else.
    return void this.attempt.fail(
      missed === this.announced ? at + 2 : at,
      faults.notAsAnnounced(value, missed),
      steps,
      0,
    );
  }
}
