import type { Format, Slot } from '@dcdl/protocol';

const FOUR_ROUNDS: Slot[] = ['letters', 'numbers', 'letters', 'numbers'];

const TV: Format = {
  id: 'tv',
  name: 'Des chiffres et des lettres',
  play: { style: 'studio' },
  sections: [
    [...FOUR_ROUNDS, 'duel'],
    [...FOUR_ROUNDS, 'duel'],
    [...FOUR_ROUNDS, 'sprint', 'sprint'],
  ],
  dictionary: 'fr',
  letters: { count: 10, draw: 'vowel-count', minVowels: 2, maxVowels: 8, seconds: 30 },
  numbers: {
    count: 6,
    bag: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100],
    putBack: true,
    minTarget: 101,
    maxTarget: 999,
    seconds: 45,
    bestPoints: 10,
    nearPoints: 7,
  },
  duel: { seconds: 30, rightPoints: 5, wrongPoints: 3 },
  sprint: { seconds: 45, rightPoints: 5, wrongPoints: 3 },
  tieBreak: true,
  final: { draws: 9, seconds: 120, eurosEach: 100 },
  match: { wins: 2, openerMargin: 50 },
};

const oneByOne = (count: number, seconds: number): Format['letters'] => ({
  count,
  draw: 'one-by-one',
  minVowels: 0,
  maxVowels: count,
  seconds,
});

const earlierTv = (count: number): Format => ({
  ...TV,
  id: `tv-${count}`,
  name: `${TV.name}, ${count} lettres`,
  letters: oneByOne(count, TV.letters.seconds),
  final: null,
});

const HOME_GAMES = {
  home: { name: 'À la maison', kinds: ['letters', 'numbers'] },
  'home-letters': { name: 'À la maison, lettres', kinds: ['letters', 'letters'] },
  'home-numbers': { name: 'À la maison, chiffres', kinds: ['numbers', 'numbers'] },
} satisfies Record<string, { name: string; kinds: Slot[] }>;

export function homeFormat(id: keyof typeof HOME_GAMES, roundsEach = 10): Format {
  const { name, kinds } = HOME_GAMES[id];
  return {
    ...TV,
    id,
    name,
    play: { style: 'home', announceSeconds: 15 },
    sections: [Array.from({ length: roundsEach }, () => kinds).flat()],
    letters: oneByOne(9, 45),
    numbers: { ...TV.numbers, bestPoints: 8, nearPoints: 6 },
    tieBreak: false,
    final: null,
    match: { wins: 1, openerMargin: null },
  };
}

export const FORMATS = {
  tv: TV,
  'tv-7': earlierTv(7),
  'tv-8': earlierTv(8),
  'tv-9': earlierTv(9),
  home: homeFormat('home'),
  'home-letters': homeFormat('home-letters'),
  'home-numbers': homeFormat('home-numbers'),
} satisfies Record<string, Format>;

export const rundownOf = (format: Format): { slot: Slot; section: number }[] =>
  format.sections.flatMap((slots, index) => slots.map((slot) => ({ slot, section: index + 1 })));
