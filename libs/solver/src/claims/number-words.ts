const FRENCH_UNITS = 'zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize';
const ENGLISH_UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';

/** From 20 to 90. Belgium and Switzerland have words of their own for the last three. */
const TENS = [
  'vingt,twenty',
  'trente,thirty',
  'quarante,forty',
  'cinquante,fifty',
  'soixante,sixty',
  'septante,seventy',
  'quatre vingt,huitante,octante,eighty',
  'nonante,ninety',
];

const SCALES = [
  { names: ['million'], scale: 1e6 },
  { names: ['mille', 'mil', 'thousand'], scale: 1000 },
  { names: ['cent', 'hundred'], scale: 100 },
];

const UNDER_100 = new Map<string, number>([
  ['une', 1],
  ['dix sept', 17],
  ['dix huit', 18],
  ['dix neuf', 19],
]);
for (const units of [FRENCH_UNITS, ENGLISH_UNITS])
  units.split(' ').forEach((name, value) => UNDER_100.set(name, value));
const UNDER_20 = [...UNDER_100].filter(([, value]) => value > 0);
TENS.forEach((names, i) => {
  for (const name of names.split(',')) {
    const tens = 20 + 10 * i;
    const countsToTwenty = name === 'soixante' || name === 'quatre vingt';
    UNDER_100.set(name, tens);
    for (const [unit, value] of UNDER_20) {
      if (value < 10 || countsToTwenty) UNDER_100.set(`${name} ${unit}`, tens + value);
      if (value === 1 || (value === 11 && countsToTwenty)) UNDER_100.set(`${name} et ${unit}`, tens + value);
    }
  }
});

const NUMBER_WORDS = [...UNDER_100.keys(), ...SCALES.flatMap(({ names }) => names)].filter(
  (name) => !name.includes(' '),
);

/** "Deux cents" and "quatre-vingts" take an s that is often misplaced. */
const singular = (word: string) => word.replace(/^(vingt|cent|mille|million)s$/, '$1');

export function isNumberWord(word: string): boolean {
  return NUMBER_WORDS.includes(singular(word));
}

export function beginsANumberWord(word: string): boolean {
  return NUMBER_WORDS.some((name) => name.startsWith(word));
}

/** The number that these French or English words name, all of them together. */
export function spokenNumber(words: readonly string[]): number | undefined {
  const plain = words.map(singular);
  for (const { names, scale } of SCALES) {
    const at = plain.findIndex((word) => names.includes(word));
    if (at < 0) continue;
    const after = plain.slice(at + 1);
    const times = at === 0 ? 1 : spokenNumber(plain.slice(0, at));
    const rest =
      after.length === 0 ? 0 : spokenNumber(after[0] === 'and' || after[0] === 'et' ? after.slice(1) : after);
    const fits = times && times < (scale === 100 ? 20 : 1000) && rest !== undefined && rest < scale;
    return fits ? times * scale + rest : undefined;
  }
  return UNDER_100.get(plain.join(' '));
}
