import type { Step } from '@dcdl/protocol';

export interface TileLeft {
  /** Stays the same from one step to the next. */
  key: number;
  value: number;
  isResult: boolean;
}

/** The tiles left after some steps: the numbers used are gone, and each result stands where its first one stood. */
export function tilesAfter(tiles: readonly number[], steps: readonly Step[]): TileLeft[] {
  let tilesLeft = tiles.map((value, key) => ({ key, value, isResult: false }));
  for (const [index, { left, right, result }] of steps.entries()) {
    const newestFirst = [...tilesLeft].sort((a, b) => Number(b.isResult) - Number(a.isResult));
    const first = newestFirst.find(({ value }) => value === left);
    const second = newestFirst.find((tile) => tile !== first && tile.value === right);
    const made = { key: tiles.length + index, value: result, isResult: true };
    tilesLeft = tilesLeft.flatMap((tile) => (tile === second ? [] : tile === first ? made : tile));
  }
  return tilesLeft;
}
