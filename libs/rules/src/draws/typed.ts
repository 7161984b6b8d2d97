import type { Format, Refusal } from '@dcdl/protocol';
import { refuse } from '../refusal.js';
import { vowelsIn } from './letters.js';

/** What is wrong with folded letters as a draw of `count`, if anything. */
export function faultInLetters(letters: string, count: number): Refusal | null {
  const stranger = /[^A-Z]/u.exec(letters)?.[0];
  if (stranger) return refuse('not-a-letter', `« ${stranger} » n’est pas une lettre`, `"${stranger}" is not a letter`);
  if (letters.length === count) return null;
  return refuse(
    'letter-count',
    `il faut ${count} lettres, pas ${letters.length}`,
    `a draw has ${count} letters, not ${letters.length}`,
  );
}

export function faultInVowels(vowels: number, { minVowels, maxVowels }: Format['letters']): Refusal | null {
  if (vowels >= minVowels && vowels <= maxVowels) return null;
  return refuse(
    'vowel-count',
    `il faut de ${minVowels} à ${maxVowels} voyelles, pas ${vowels}`,
    `a draw has ${minVowels} to ${maxVowels} vowels, not ${vowels}`,
  );
}

export const faultInTypedLetters = (letters: string, rules: Format['letters']): Refusal | null =>
  faultInLetters(letters, rules.count) ?? faultInVowels(vowelsIn(letters), rules);

export function faultInNumbers(tiles: number[], target: number, rules: Format['numbers']): Refusal | null {
  const { count, bag, minTarget, maxTarget } = rules;
  if (tiles.length !== count)
    return refuse(
      'tile-count',
      `il faut ${count} plaques, pas ${tiles.length}`,
      `a draw has ${count} tiles, not ${tiles.length}`,
    );
  for (const tile of tiles) {
    const held = bag.filter((value) => value === tile).length;
    if (held === 0) return refuse('no-such-tile', `il n’y a pas de plaque ${tile}`, `there is no ${tile} tile`);
    if (!rules.putBack && tiles.filter((value) => value === tile).length > held) {
      return refuse(
        'too-many-tiles',
        `le sac ne contient que ${held} fois le ${tile}`,
        `the bag holds only ${held} of the ${tile}`,
      );
    }
  }
  if (target >= minTarget && target <= maxTarget) return null;
  return refuse(
    'target-range',
    `la cible va de ${minTarget} à ${maxTarget}, pas ${target}`,
    `the target is from ${minTarget} to ${maxTarget}, not ${target}`,
  );
}
