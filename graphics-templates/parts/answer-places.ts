import type { Seat } from '@dcdl/protocol';
import { centred, columns, type Box } from '../engine/box.js';
import { band, GAP, type Frame } from '../engine/frame.js';
import type { Scene } from '../engine/scene.js';

/** Who an answer is from. */
export type Author = Seat | 'best';

const PLATE_HEIGHT = 108;

/** The plate for a word. `offset` leaves room between it and the board. */
export function wordPlace(frame: Frame, author: Author, offset = 0): Box {
  if (frame.full || frame.tall) {
    const height = frame.full ? (frame.tall ? 200 : 166) : 128;
    const order = frame.full ? ['a', 'b', 'best'] : ['b', 'a', 'best'];
    return band(frame, offset + order.indexOf(author) * (height + GAP), height);
  }
  const [a, b] = columns(band(frame, offset, PLATE_HEIGHT), [0, 0], GAP);
  return { a, b, best: centred(band(frame, offset + PLATE_HEIGHT + GAP, PLATE_HEIGHT), 920) }[author];
}

export interface Column {
  plate: Box;
  /** The panel for a calculation, next to the plate. */
  working(lines: number): Box;
}

export const workingMetrics = ({ full }: Frame) => ({ padding: 12, rack: 50, line: full ? 63 : 56 });

/** In the lower third the computer's calculation replaces the contestants', unless it comes with their last line, as at home. */
export const showsCalculations = ({ frame, up, game }: Scene): boolean =>
  up.has('calculation') && (frame.full || !up.has('best') || game?.rules.play.style === 'home');

/**
 * The column for a result and its calculation. The computer's stands between the contestants', who in full frame move
 * apart for it; in 9:16 it stands beyond them.
 */
export function numbersPlace(scene: Scene, author: Author): Column {
  const { frame, up } = scene;
  const { padding, rack, line } = workingMetrics(frame);
  const heightOf = (lines: number) => 2 * padding + rack + lines * line;
  const claimed = showsCalculations(scene) ? heightOf(5) + GAP : 0;
  const offset = frame.tall && author === 'best' ? PLATE_HEIGHT + GAP + claimed : 0;
  const width = frame.tall ? 480 : frame.full ? 568 : 520;
  const together = frame.full && !frame.tall && up.has('claims') && !up.has('best');
  const within = (row: Box) => {
    const [a, , b] = columns(together ? centred(row, 2 * (width + GAP)) : row, [width, 0, width]);
    return { a, b, best: centred(row, width) }[author];
  };
  return {
    plate: within(band(frame, offset, PLATE_HEIGHT)),
    working: (lines) => within(band(frame, offset + PLATE_HEIGHT + GAP, heightOf(lines))),
  };
}
