import { box, centred, columns, inset, rows, type Box } from './box.js';

export type Layout = 'lower' | 'full';
export type Shape = 'wide' | 'tall';

/** Where everything goes. Graphics take their places from here, so that any of them can be layered without a clash. */
export interface Frame {
  full: boolean;
  tall: boolean;
  canvas: Box;
  /** EBU R 95: 5% inside each edge. */
  safe: Box;
  /** For a strap while the rest is taken. */
  header: Box;
  /** Between the header and the score bug. */
  main: Box;
  bug: Box;
  board: { panel: Box; title: Box; rack: Box; logo: Box };
  /** Beside the board or in the header; in full frame, the centre too while it is free. */
  clock: { corner: Box; centre: Box };
}

export const GAP = 12;

export function frameOf(layout: Layout, shape: Shape): Frame {
  const [full, tall] = [layout === 'full', shape === 'tall'];
  const canvas = tall ? box(0, 0, 1080, 1920) : box(0, 0, 1920, 1080);
  const safe = inset(canvas, canvas.w * 0.05, canvas.h * 0.05);
  const [header, main, bug] = rows(safe, [116, 0, full || tall ? 80 : 64], GAP);
  const common = { full, tall, canvas, safe, header, main, bug };

  if (full) {
    const panel = { ...main, h: tall ? 420 : 216 };
    const [, below] = rows(main, [panel.h + 76, 0]);
    const [mark, title, corner] = columns(header, [140, 0, header.h], 20);
    const size = tall ? 560 : 400;
    const clock = { corner, centre: centred(below, size, size) };
    return { ...common, board: { panel, title, rack: inset(panel, 24, 22), logo: inset(mark, 0, 8) }, clock };
  }
  if (tall) {
    const [, panel] = rows(main, [0, 264]);
    const [top, rack] = rows(inset(panel, 18, 14), [108, 0], 12);
    const [title, corner] = columns(top, [0, top.h], GAP);
    return { ...common, board: { panel, title, rack, logo: corner }, clock: { corner, centre: corner } };
  }
  const [, panel] = rows(main, [0, 148]);
  const [title, rack, end] = columns(inset(panel, 22, 14), [260, 0, 140], 20);
  const corner = centred(end, 128, 128);
  return { ...common, board: { panel, title, rack, logo: corner }, clock: { corner, centre: corner } };
}

/** A band of the safe width, `offset` away from the board: below it in full frame, above it in the lower third. */
export function band({ full, board: { panel } }: Frame, offset: number, h: number): Box {
  return { ...panel, y: full ? panel.y + panel.h + GAP + offset : panel.y - GAP - offset - h, h };
}
