import type { Random } from '../draws/random.js';

interface Term {
  text: string;
  /** Whether it needs brackets beside × or ÷, or after −. */
  compound: boolean;
}

const OPERATIONS = 4;
const bracketed = ({ text, compound }: Term) => (compound ? `(${text})` : text);

/** Built from the result downwards, so that every value along the way is a positive whole number of modest size. */
export function mentalCalculation(random: Random): { expression: string; value: number } {
  const value = random.between(3, 12) * random.between(6, 25);
  return { expression: termFor(value, OPERATIONS, random, false).text, value };
}

/** Sums and products alternate, which is what makes precedence matter. */
function termFor(value: number, operations: number, random: Random, asSum: boolean): Term {
  if (operations === 0) return { text: String(value), compound: false };
  const inner = (part: number) => termFor(part, operations - 1, random, !asSum);
  if (asSum) {
    const part = random.between(2, 9) * random.between(3, 9);
    const text = part < value ? `${value - part} + ${inner(part).text}` : `${value + part} − ${bracketed(inner(part))}`;
    return { text, compound: true };
  }
  const factors = [2, 3, 4, 5, 6, 7, 8, 9, 11, 12].filter((factor) => value % factor === 0 && value > factor);
  if (factors.length > 0 && (value > 30 || random.between(0, 1) === 0)) {
    const factor = random.pick(factors);
    return { text: `${factor} × ${bracketed(inner(value / factor))}`, compound: false };
  }
  const divisor = random.between(2, 7);
  return { text: `${bracketed(inner(value * divisor))} ÷ ${divisor}`, compound: false };
}
