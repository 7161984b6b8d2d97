import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export interface Random {
  /** A whole number from `min` to `max`, both included, each equally likely. */
  between(min: number, max: number): number;
  pick<T>(items: ArrayLike<T>): T;
  shuffle<T>(items: Iterable<T>): T[];
}

export const hashOfSeed = (seed: string): string => bytesToHex(sha256(utf8ToBytes(seed)));

/** The stream of 32-bit words of SHA-256(`seed/label/0`), SHA-256(`seed/label/1`)… No label tells anything of another. */
export function seededRandom(seed: string, label: string): Random {
  let block = 0;
  let words: number[] = [];

  function nextWord(): number {
    if (words.length === 0) {
      const digest = new DataView(sha256(utf8ToBytes(`${seed}/${label}/${block++}`)).buffer);
      words = Array.from({ length: 8 }, (_, index) => digest.getUint32(4 * index));
    }
    return words.shift() as number;
  }

  function between(min: number, max: number): number {
    const span = max - min + 1;
    if (span < 1) throw new RangeError('there is nothing to draw from');
    // Words past the last whole multiple of the span would favour the low values.
    const limit = 2 ** 32 - (2 ** 32 % span);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return min + (word % span);
  }

  return {
    between,
    pick: <T>(items: ArrayLike<T>) => items[between(0, items.length - 1)] as T,
    shuffle(items) {
      const left = [...items];
      return Array.from({ length: left.length }, () => left.splice(between(0, left.length - 1), 1)).flat();
    },
  };
}

export const chance = (random: Random, percent: number): boolean => random.between(1, 100) <= percent;

const TRIES = 50;

/** The first of a bounded number of tries that suits, or else the last. */
export function tryFor<T>(make: () => T, suits: (made: T) => boolean): T {
  let made = make();
  for (let tries = 1; tries < TRIES && !suits(made); tries++) made = make();
  return made;
}
