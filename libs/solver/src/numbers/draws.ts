export const TILE_VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100];

const DRAWN = 6;

/** The 13,243 sets of six from the classic bag of 24: two each of 1 to 10, and one each of the large tiles. */
export function classicDraws(): number[][] {
  return drawsFrom((tile) => (tile <= 10 ? 2 : 1));
}

/** The 27,132 sets of six when any tile may repeat. */
export function everyDraw(): number[][] {
  return drawsFrom(() => DRAWN);
}

function drawsFrom(copiesOf: (tile: number) => number): number[][] {
  const draws: number[][] = [];
  const extend = (draw: number[], from: number) => {
    if (draw.length === DRAWN) draws.push(draw);
    else {
      for (const tile of TILE_VALUES) {
        if (tile >= from && draw.at(-copiesOf(tile)) !== tile) extend([...draw, tile], tile);
      }
    }
  };
  extend([], 0);
  return draws;
}
