import type { Fault } from '../fault.js';
import { formatOperation, operate, type Operator, type Step } from '../numbers/step.js';

/** The most characters, and the most nested brackets, in a calculation. */
export const MAX_CALCULATION_LENGTH = 1000;
export const MAX_BRACKET_DEPTH = 20;

function fault(reason: string, fr: string, en: string, step?: number): Fault {
  if (step === undefined) return { reason, message: { fr: capitalised(fr), en: capitalised(en) } };
  return { reason, message: { fr: `Étape ${step} : ${fr}`, en: `Step ${step}: ${en}` }, step };
}

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Control characters are shown by their code, so that a message is safe to print. */
function excerpt(text: string): string {
  const shown = text
    .trim()
    .replace(/\p{C}/gu, (character) => `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`);
  return [...shown].length > 20 ? `${[...shown].slice(0, 20).join('')}…` : shown || '↵';
}

export const tooLong = () =>
  fault(
    'too-long',
    `le calcul dépasse ${MAX_CALCULATION_LENGTH} caractères`,
    `the calculation is over ${MAX_CALCULATION_LENGTH} characters long`,
  );

export const tooDeep = () =>
  fault(
    'too-deep',
    `plus de ${MAX_BRACKET_DEPTH} parenthèses sont imbriquées`,
    `more than ${MAX_BRACKET_DEPTH} brackets are nested`,
  );

export const tooAmbiguous = () =>
  fault(
    'unreadable',
    'le calcul se lit de trop de façons ; séparez ses étapes par « ; »',
    'the calculation reads in too many ways; part its steps with ";"',
  );

export const noCalculation = () => fault('unreadable', 'aucun calcul', 'no calculation');

export const notUnderstood = (text: string, step?: number) =>
  fault(
    'unreadable',
    `« ${excerpt(text)} » n’est ni un nombre ni une opération`,
    `"${excerpt(text)}" is neither a number nor an operation`,
    step,
  );

export const outOfPlace = (text: string, step: number) =>
  fault('unreadable', `« ${excerpt(text)} » n’est pas à sa place`, `"${excerpt(text)}" is out of place`, step);

export const missingNumber = (step: number) => fault('unreadable', 'il manque un nombre', 'a number is missing', step);

export const openBracket = (step: number) =>
  fault('unreadable', 'une parenthèse reste ouverte', 'a bracket is left open', step);

export const strayNumber = (value: number, step: number) =>
  fault('unreadable', `il manque une opération pour le ${value}`, `an operation is missing for the ${value}`, step);

/** `copies` is how many tiles and earlier results have that value. */
export function unavailable(value: number, copies: number, step: number): Fault {
  if (copies === 0) {
    return fault(
      'number-not-available',
      `${value} n’est ni une plaque ni un résultat`,
      `${value} is neither a tile nor a result`,
      step,
    );
  }
  if (copies === 1)
    return fault('number-reused', `le ${value} est utilisé deux fois`, `the ${value} is used twice`, step);
  return fault(
    'number-reused',
    `le ${value} est utilisé ${copies + 1} fois, et il n’y en a que ${copies}`,
    `the ${value} is used ${copies + 1} times, and there are only ${copies}`,
    step,
  );
}

/** Why the show forbids an operation, if it does. */
export function forbidden(left: number, op: Operator, right: number, step: number): Fault | null {
  const result = operate(left, op, right);
  const written = formatOperation(left, op, right);
  if (result === 0) return fault('zero-result', `${written} donne zéro`, `${written} gives zero`, step);
  if (result < 0) return fault('negative-result', `${written} est négatif`, `${written} is negative`, step);
  if (Number.isInteger(result)) return null;
  return fault('inexact-division', `${written} ne tombe pas juste`, `${written} is not a whole number`, step);
}

/** The last of the steps, or a tile alone, does not give the result that was written for it. */
export function wrongResult(steps: readonly Step[], value: number, stated: number): Fault {
  const last = steps.at(-1);
  const step = Math.max(1, steps.length);
  if (last?.result !== value)
    return fault('wrong-arithmetic', `${value} n’est pas ${stated}`, `${value} is not ${stated}`, step);
  const written = formatOperation(last.left, last.op, last.right);
  return fault(
    'wrong-arithmetic',
    `${written} fait ${value}, et non ${stated}`,
    `${written} is ${value}, not ${stated}`,
    step,
  );
}

export const notAsAnnounced = (result: number, announced: number) =>
  fault(
    'not-as-announced',
    `le calcul donne ${result}, et non les ${announced} annoncés`,
    `the calculation ends on ${result}, not on the ${announced} announced`,
  );

export const divisionByZero = (step: number) =>
  fault('division-by-zero', 'division par zéro', 'division by zero', step);

export const tooLarge = (step: number) => fault('too-large', 'un nombre est trop grand', 'a number is too large', step);
