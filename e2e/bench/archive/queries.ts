import { REGULAR } from './fill.js';

type Query = (turn: number) => [path: string, query?: object];

/** What each page asks, with values taken from the archive itself. Some are rare or absent, to make a search go far. */
export async function queriesFor(archive): Promise<Record<string, Query>> {
  const { seasons } = await archive.get('contents');
  const pick = (values) => (turn: number) => values[(turn * 7) % values.length];
  const season = pick(seasons);
  const sample = async (path, query = {}) =>
    pick((await archive.get(path, { limit: 100, to: '2000-01-01', ...query })).items);
  const game = await sample('games');
  const letters = await sample('rounds', { kind: 'letters', outcome: 'solved' });
  const numbers = await sample('rounds', { kind: 'numbers' });
  const regular = await archive.idOf(REGULAR);
  const boards = ['scores', 'margins', 'streaks', 'wins', 'winnings'];
  return {
    'seasons and formats': () => ['contents'],
    'games, latest': () => ['games'],
    'games, deep page': (turn) => ['games', { after: `${game(turn).playedAt}_${game(turn).id}_0` }],
    'games by full name': (turn) => ['games', { name: game(turn).contestants.b.name.toUpperCase() }],
    'games by common name': (turn) => ['games', { name: ['chloe', 'e', 'rene'][turn % 3] }],
    'games by season and format': (turn) => ['games', { season: season(turn), format: 'tv-9' }],
    'games by format and dates': (turn) => ['games', { format: 'tv', from: '1975-01-01', to: `${season(turn)}-06-30` }],
    'games by a margin none has': () => ['games', { minMargin: 500 }],
    'games by a rare margin': (turn) => ['games', { minMargin: 60 + (turn % 20) }],
    'games of the regular': () => ['games', { contestant: regular }],
    'a game': (turn) => [`games/${game(turn).id}`],
    'rounds, latest': () => ['rounds'],
    'rounds by kind and outcome': (turn) => [
      'rounds',
      { kind: ['numbers', 'duel-nested'][turn % 2], outcome: ['failed', 'short', 'unsolved'][turn % 3] },
    ],
    'rounds by kind and season': (turn) => ['rounds', { kind: 'duel-mental', season: season(turn) }],
    'rounds by format and outcome': (turn) => [
      'rounds',
      { format: ['tv', 'tv-9'][turn % 2], kind: 'numbers', outcome: 'failed' },
    ],
    'rounds that cannot exist': () => ['rounds', { kind: 'numbers', length: 7 }],
    'rounds by draw': (turn) => ['rounds', { draw: letters(turn).draw }],
    'rounds by target': (turn) => ['rounds', { target: numbers(turn).target }],
    'rounds by word': (turn) => ['rounds', { word: letters(turn).answers.a?.answer || 'maison' }],
    'rounds of the regular': () => ['rounds', { contestant: regular, kind: 'letters', outcome: 'solved' }],
    'contestants by name': (turn) => ['contestants', { name: ['elise', game(turn).contestants.b.name][turn % 2] }],
    'a contestant': (turn) => [`contestants/${game(turn).contestants.b.id}`],
    'the regular': () => [`contestants/${regular}`],
    'head to head with the regular': (turn) => [
      `head-to-head/${regular}/${Object.values(game(turn).contestants).find(({ id }) => id !== regular).id}`,
    ],
    'leaderboards, all seasons': (turn) => [`records/${boards[turn % 5]}`],
    'leaderboards, one season': (turn) => [`records/${boards[turn % 5]}`, { season: season(turn) }],
    'ten-letter words': (turn) => ['records/ten-letter-words', turn % 2 ? { season: season(turn) } : {}],
    'rounds nobody solved': (turn) => ['records/unsolved', turn % 2 ? { season: season(turn) } : {}],
  };
}
