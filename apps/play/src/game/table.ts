import type { Step } from '@dcdl/protocol';

export interface Plate {
  /** Stays the same from one step to the next. */
  key: number;
  value: number;
  isResult: boolean;
}

/** What is on the table after some steps: the numbers used are gone, and each result stands where its first one stood. */
export function tableAfter(tiles: readonly number[], steps: readonly Step[]): Plate[] {
  let table = tiles.map((value, key) => ({ key, value, isResult: false }));
  for (const [index, { left, right, result }] of steps.entries()) {
    const newestFirst = [...table].sort((a, b) => Number(b.isResult) - Number(a.isResult));
    const first = newestFirst.find(({ value }) => value === left);
    const second = newestFirst.find((plate) => plate !== first && plate.value === right);
    const made = { key: tiles.length + index, value: result, isResult: true };
    table = table.flatMap((plate) => (plate === second ? [] : plate === first ? made : plate));
  }
  return table;
}
