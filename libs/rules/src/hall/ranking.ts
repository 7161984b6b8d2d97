export interface Tally {
  total: number;
  tops: number;
}

const compare = (one: Tally, other: Tally) => other.total - one.total || other.tops - one.tops;

/** By points, then by tops. Players who are level share a rank, and stay in the order given. */
export function rankPlayers<Player extends Tally>(players: readonly Player[]): (Player & { rank: number })[] {
  let rank = 0;
  return [...players].sort(compare).map((player, index, sorted) => {
    const above = sorted[index - 1];
    if (!above || compare(above, player) !== 0) rank = index + 1;
    return { rank, ...player };
  });
}

/** To one decimal. `worth` is what the tops scored. */
export const percentOfTop = (total: number, worth: number): number =>
  worth > 0 ? Math.round((1000 * total) / worth) / 10 : 0;
