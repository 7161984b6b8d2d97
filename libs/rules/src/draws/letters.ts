import { seededRandom, type Random } from './random.js';

const pile = (weights: Record<string, number>) =>
  Object.entries(weights)
    .map(([letter, weight]) => letter.repeat(weight))
    .join('');

// Each letter per thousand, in the `fr` words of 2 to 10 letters. Changing one breaks `dcdl verify` for past games.
const PILES = {
  vowel: pile({ A: 84, E: 170, I: 78, O: 58, U: 48, Y: 6 }),
  consonant: pile({
    B: 18,
    C: 38,
    D: 24,
    F: 14,
    G: 21,
    H: 15,
    J: 2,
    K: 2,
    L: 47,
    M: 28,
    N: 62,
    P: 27,
    Q: 6,
    R: 78,
    S: 91,
    T: 64,
    V: 11,
    W: 1,
    X: 5,
    Z: 2,
  }),
};

export type LetterKind = keyof typeof PILES;

export const kindOfLetter = (letter: string): LetterKind => ('AEIOUY'.includes(letter) ? 'vowel' : 'consonant');

export const vowelsIn = (letters: string): number =>
  [...letters].filter((letter) => kindOfLetter(letter) === 'vowel').length;

export const anyLetter = (random: Random): string => random.pick(PILES.vowel + PILES.consonant);

export const drawLetter = (seed: string, label: string, position: number, kind: LetterKind): string =>
  seededRandom(seed, `${label}/${position}`).pick(PILES[kind]);

export function drawLetters(seed: string, label: string, count: number, vowels: number): string {
  const kinds = Array.from({ length: count }, (_, index): LetterKind => (index < vowels ? 'vowel' : 'consonant'));
  const order = seededRandom(seed, `${label}/order`).shuffle(kinds);
  return order.map((kind, position) => drawLetter(seed, label, position, kind)).join('');
}
