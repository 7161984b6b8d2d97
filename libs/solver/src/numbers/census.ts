import { FIRST_TARGET, LAST_TARGET, TARGETS } from './all-targets.js';
import { TILE_VALUES } from './draws.js';
import { listedValues, MARKED, markResults, markShifted, marksNeeded, markWithTile } from './marks.js';
import { SIZE, subsetsOf } from './subsets.js';
import { tableFor } from './value-table.js';

export interface Census {
  sets: number;
  problems: number;
  solvable: number;
  /** Sets that reach every target. */
  completeSets: number;
}

/** Some tiles, and what they make. Draws have most of their groups in common, so each is worked out once. */
class Group {
  private readonly larger = new Map<number, Group>();
  private listed?: Int32Array;
  /** For a group of five: the draws that hold it, each with its sixth tile. */
  readonly draws: { sixth: number; reached: Uint8Array }[] = [];

  constructor(readonly tiles: number[]) {}

  with(tile: number): Group {
    let group = this.larger.get(tile);
    if (!group) this.larger.set(tile, (group = new Group([...this.tiles, tile])));
    return group;
  }

  /** This group and its own, by subset of the sorted tiles. */
  groupsOf(tiles: readonly number[]): Group[] {
    const groups: Group[] = [this];
    for (const tile of tiles) {
      for (let i = 0, count = groups.length; i < count; i++) groups.push(groups[i]!.with(tile));
    }
    return groups;
  }

  get values(): Int32Array {
    if (this.listed) return this.listed;
    const table = tableFor(this.tiles);
    table.listUpTo(4);
    return (this.listed = listedValues(table, 2 ** this.tiles.length - 1, new Int32Array(table.count)));
  }
}

/** Counts the targets from 101 to 999 that can be reached. A draw is six of the show's tiles, in rising order. */
export function census(
  draws: readonly (readonly number[])[],
  onProgress?: (done: number, total: number) => void,
): Census {
  const none = new Group([]);
  const fives = new Set<Group>();
  const reachedByDraw = draws.map((tiles, i) => {
    const reached = new Uint8Array(MARKED);
    const groups = none.groupsOf(tiles);
    for (const { small, large } of subsetsOf(tiles).splits.at(-1)!) {
      if (SIZE[large] === 5) {
        fives.add(groups[large]!);
        groups[large]!.draws.push({ sixth: groups[small]!.tiles[0]!, reached });
      } else markResults(groups[small]!.values, groups[large]!.values, reached, FIRST_TARGET);
    }
    onProgress?.(i, 1.5 * draws.length);
    return reached;
  });

  const marks = new Uint8Array(marksNeeded(TILE_VALUES.at(-1)!));
  [...fives].forEach((five, i) => {
    markGroup(none.groupsOf(five.tiles), five.tiles, marks.fill(0));
    for (const { sixth, reached } of five.draws) {
      markWithTile(marks, sixth, reached);
      markShifted(marks, 0, reached, 0);
    }
    onProgress?.(2 * fives.size + i + 1, 3 * fives.size);
  });

  const counts = reachedByDraw.map(countTargets);
  return {
    sets: draws.length,
    problems: draws.length * TARGETS,
    solvable: counts.reduce((total, count) => total + count, 0),
    completeSets: counts.filter((count) => count === TARGETS).length,
  };
}

/** Marks all that five tiles, or some of them, make. */
function markGroup(groups: Group[], tiles: number[], marks: Uint8Array): void {
  const { ofSize, splits } = subsetsOf(tiles);
  for (const { small, large } of splits.at(-1)!) markResults(groups[small]!.values, groups[large]!.values, marks);
  for (const subset of ofSize.slice(1, 5).flat()) {
    const { values } = groups[subset]!;
    for (let i = 0; i < values.length; i++) if (values[i]! < marks.length) marks[values[i]!] = 1;
  }
}

function countTargets(reached: Uint8Array): number {
  let count = 0;
  for (let target = FIRST_TARGET; target <= LAST_TARGET; target++) count += reached[target]!;
  return count;
}
