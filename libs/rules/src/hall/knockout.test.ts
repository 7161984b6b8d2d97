import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pairingsIn, placesIn, winnerAt } from './knockout.js';

const seedsOf = (count) => Array.from({ length: count }, (_, index) => index + 1);

function playOut(count, winnerOf) {
  const knockout = { seeds: seedsOf(count), rounds: [] };
  for (let games; (games = pairingsIn(knockout)).length > 0;)
    knockout.rounds.push(games.map((game) => ({ points: { a: 0, b: 0 }, winner: game.b ? winnerOf(game) : 'a' })));
  return knockout;
}

it('has the first meet the last in each series of 16, with byes for the best placed', () => {
  const games = pairingsIn({ seeds: seedsOf(21), rounds: [] });
  expect(games.map(({ table, a, b }) => `${table ?? '-'}: ${a} ${b ?? 'bye'}`)).toEqual([
    ...['1: 1 16', '2: 2 15', '3: 3 14', '4: 4 13', '5: 5 12', '6: 6 11', '7: 7 10', '8: 8 9'],
    ...['-: 17 bye', '-: 18 bye', '-: 19 bye', '9: 20 21'],
  ]);
});

it('keeps the order of the grids when the better placed always wins', () => {
  for (const count of [2, 3, 5, 16, 17, 37]) expect(placesIn(playOut(count, () => 'a'))).toEqual(seedsOf(count));
});

it('gives a series to its last seed, if that player wins every game', () => {
  const places = placesIn(playOut(37, ({ b }) => (b === 32 ? 'b' : 'a')));
  expect([places[16], places.indexOf(17)]).toEqual([32, 24]);
});

it('ends with everyone placed once, within their series, after four rounds at most', () => {
  const property = fc.property(
    fc.integer({ min: 2, max: 100 }),
    fc.infiniteStream(fc.constantFrom('a', 'b')),
    (count, winners) => {
      const knockout = playOut(count, () => winners.next().value);
      const places = placesIn(knockout);
      expect(knockout.rounds.length).toBeLessThanOrEqual(4);
      expect([...places].sort((one, other) => one - other)).toEqual(seedsOf(count));
      expect(places.map((seed) => Math.ceil(seed / 16))).toEqual(seedsOf(count).map((place) => Math.ceil(place / 16)));
    },
  );
  fc.assert(property, { seed: 19, numRuns: 100 });
});

it.each([
  ['a level game to the better placed', { a: 7, b: 7 }, [1, 2], 'a'],
  ['the game to the higher score', { a: 7, b: 8 }, [1, 2], 'b'],
  ['the game to whoever has stayed', { a: 30, b: 0 }, [2], 'b'],
  ['it to the better placed when both have left', { a: 0, b: 9 }, [], 'a'],
])('gives %s', (_, points, present, winner) =>
  expect(winnerAt({ a: 1, b: 2 }, points, (player) => present.includes(player))).toBe(winner),
);
