/** A rectangle, in pixels of the 1920×1080 or 1080×1920 canvas. */
export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export const box = (x: number, y: number, w: number, h: number): Box => ({ x, y, w, h });

export const inset = ({ x, y, w, h }: Box, across: number, down = across): Box =>
  box(x + across, y + down, w - 2 * across, h - 2 * down);

export const centred = (within: Box, w: number, h = within.h): Box =>
  box(within.x + (within.w - w) / 2, within.y + (within.h - h) / 2, w, h);

/** Side by side. A width of 0 takes an equal share of what the others leave. */
export function columns<const W extends readonly number[]>(within: Box, widths: W, gap = 0): { [I in keyof W]: Box } {
  const spare = widths.reduce((left, width) => left - width - gap, within.w + gap);
  const share = spare / widths.filter((width) => width === 0).length;
  let next = within.x;
  return widths.map((width) => {
    const column = { ...within, x: next, w: width || share };
    next += column.w + gap;
    return column;
  }) as { [I in keyof W]: Box };
}

/** One above the other, as `columns`. */
export function rows<const H extends readonly number[]>(within: Box, heights: H, gap = 0): { [I in keyof H]: Box } {
  const turned = ({ x, y, w, h }: Box) => box(y, x, h, w);
  return (columns(turned(within), heights, gap) as Box[]).map(turned) as { [I in keyof H]: Box };
}

/** One cell of an even grid, filled row by row. */
export function cell(within: Box, index: number, grid: { across: number; down: number; gap: number }): Box {
  const { across, down, gap } = grid;
  const [w, h] = [(within.w + gap) / across, (within.h + gap) / down];
  return box(within.x + (index % across) * w, within.y + Math.floor(index / across) * h, w - gap, h - gap);
}

/** The same place on the other side of `within`. */
export const mirrored = (part: Box, within: Box): Box => ({ ...part, x: 2 * within.x + within.w - part.x - part.w });

export const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

export const sameBox = (a: Box, b: Box): boolean => a.x === b.x && a.y === b.y && a.w === b.w && a.h === b.h;

export function between(from: Box, to: Box, progress: number): Box {
  if (progress === 1) return to;
  const mix = (side: keyof Box) => from[side] + (to[side] - from[side]) * progress;
  return box(mix('x'), mix('y'), mix('w'), mix('h'));
}
