import type { Points, Seat } from '@dcdl/protocol';

const SERIES_SIZE = 16;

export interface TableResult {
  points: Points;
  winner: Seat;
}

/** Players are known by their numbers. Each round that is settled has a result for each of its pairings, in order. */
export interface Knockout {
  /** The best placed first. */
  seeds: number[];
  rounds: TableResult[][];
  /** The game in the studio that decides the final. */
  studioGame?: string;
}

/** Those who play on for the places from `first`, the best placed first. */
interface Group {
  first: number;
  players: number[];
}

/** `a` is the better placed. A bye has no `b`. */
export interface Pairing {
  table: number | null;
  series: number;
  first: number;
  last: number;
  a: number;
  b: number | null;
}

const seriesOf = (seeds: number[]): Group[] =>
  Array.from({ length: Math.ceil(seeds.length / SERIES_SIZE) }, (_, index) => ({
    first: index * SERIES_SIZE + 1,
    players: seeds.slice(index * SERIES_SIZE, (index + 1) * SERIES_SIZE),
  }));

/** The first meets the last, once byes have gone to the best placed. */
function pairingsOf(groups: Group[]): Pairing[] {
  let table = 0;
  return groups
    .filter(({ players }) => players.length > 1)
    .flatMap(({ first, players }) => {
      const size = 2 ** Math.ceil(Math.log2(players.length));
      const places = { series: Math.ceil(first / SERIES_SIZE), first, last: first + players.length - 1 };
      return players.slice(0, size / 2).map((a, index) => {
        const b = players[size - 1 - index] ?? null;
        return { table: b === null ? null : ++table, ...places, a, b };
      });
    });
}

/** Winners play on for the upper places, and losers for the lower. */
function afterRound(groups: Group[], results: TableResult[]): Group[] {
  const losers = new Set(pairingsOf(groups).map(({ a, b }, index) => (results[index]?.winner === 'b' ? a : b)));
  return groups.flatMap(({ first, players }) => {
    const upper = players.filter((player) => !losers.has(player));
    const lower = players.filter((player) => losers.has(player));
    return [{ first, players: upper }, ...(lower.length > 0 ? [{ first: first + upper.length, players: lower }] : [])];
  });
}

const groupsAfter = ({ seeds, rounds }: Knockout, count = rounds.length): Group[] =>
  rounds.slice(0, count).reduce(afterRound, seriesOf(seeds));

/** Of a round, counted from 0: by default the one being played. None once every place is decided. */
export const pairingsIn = (knockout: Knockout, round?: number): Pairing[] => pairingsOf(groupsAfter(knockout, round));

/** Everyone, in the order of the places that they hold or play for. */
export const placesIn = (knockout: Knockout): number[] => groupsAfter(knockout).flatMap(({ players }) => players);

export const isFinal = ({ first, last }: Pick<Pairing, 'first' | 'last'>): boolean => first === 1 && last === 2;

/** Someone who has left loses, and a level game goes to the better placed. */
export function winnerAt({ a, b }: Pairing, points: Points, isPlaying: (player: number) => boolean): Seat {
  if (b === null || !isPlaying(b)) return 'a';
  return !isPlaying(a) || points.b > points.a ? 'b' : 'a';
}
