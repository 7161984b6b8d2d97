import { forSeats, type HallBoard, type KnockoutGame, type PlayerStatus } from '@dcdl/protocol';
import { sumOf } from '../standing.js';
import { revealedDraws, type HallState } from './hall-state.js';
import { isFinal, pairingsIn, placesIn, winnerAt, type Pairing, type TableResult } from './knockout.js';
import { faceToFace, type Judged } from './marking.js';
import { rankPlayers, type Tally } from './ranking.js';

const LEADERS = 32;

/** With the points of the draws that were played in duplicate. */
export interface Player extends Tally {
  number: number;
  name: string;
  approved: boolean;
  status: PlayerStatus;
}

export interface Standings extends Pick<HallBoard, 'leaders' | 'bracket'> {
  /** Everyone but those who were removed, the best placed first. */
  placed: (Player & { rank: number; game: KnockoutGame | null })[];
  /** How each table of the round in play would end if it ended now. */
  results: TableResult[];
}

/** No name is shown to others until the organiser has approved it. */
export const publicName = ({ number, name, approved, status }: Omit<Player, keyof Tally>): string =>
  approved && status !== 'removed' ? name : `Joueur ${number}`;

/** `players` are in the order of their numbers. `entryOf` is asked only for the knock-out's round in play. */
export function standingsOf(
  hall: HallState,
  players: Player[],
  entryOf: (draw: number, player: number | null) => Judged | undefined,
  studioFinal: TableResult | null = null,
): Standings {
  const { knockout, format } = hall;
  const byNumber = new Map(players.map((player) => [player.number, player]));
  const seated = (number: number) => {
    const player = byNumber.get(number);
    return { number, name: player ? publicName(player) : '' };
  };
  const gameOf = (pairing: Pairing, result?: TableResult): KnockoutGame => ({
    ...pairing,
    a: seated(pairing.a),
    b: pairing.b === null ? null : seated(pairing.b),
    points: result?.points ?? { a: 0, b: 0 },
    winner: result?.winner ?? null,
  });
  function resultAt(pairing: Pairing): TableResult {
    if (studioFinal && isFinal(pairing)) return studioFinal;
    const draws = pairing.b === null ? [] : revealedDraws(hall);
    const points = sumOf(
      draws.map((draw) => ({
        points: faceToFace(
          draw,
          forSeats((seat) => entryOf(draw.id, pairing[seat])),
          format,
        ),
      })),
    );
    return { points, winner: winnerAt(pairing, points, (number) => byNumber.get(number)?.status === 'playing') };
  }

  const pairings = knockout ? pairingsIn(knockout) : [];
  const results = pairings.map(resultAt);
  const inPlay = pairings.map((pairing, index) => ({ ...gameOf(pairing, results[index]), winner: null }));
  const settled = (knockout?.rounds ?? []).map((round, index) =>
    (knockout ? pairingsIn(knockout, index) : []).map((pairing, table) => gameOf(pairing, round[table])),
  );

  const ranked = rankPlayers(players.filter(({ status }) => status !== 'removed'));
  const placed = (knockout ? byPlaces(ranked, placesIn(knockout)) : ranked).map((player) => ({
    ...player,
    game: inPlay.find(({ a, b }) => a.number === player.number || b?.number === player.number) ?? null,
  }));
  const leaders = placed
    .slice(0, LEADERS)
    .map((player) => ({ rank: player.rank, name: publicName(player), total: player.total, tops: player.tops }));
  return { placed, results, leaders, bracket: inPlay.length > 0 ? [...settled, inPlay] : settled };
}

/** Those who were in no series, having left before or come after, follow in the order of their points. */
function byPlaces(ranked: Player[], places: number[]): (Player & { rank: number })[] {
  const placeOf = ({ number }: Player) => (places.includes(number) ? places.indexOf(number) : places.length);
  return [...ranked]
    .sort((one, other) => placeOf(one) - placeOf(other))
    .map((player, index) => ({ ...player, rank: index + 1 }));
}
