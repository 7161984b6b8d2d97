import type { Step } from '@dcdl/protocol';
import { centred, columns, inset, rows, type Box } from '../stage/box.js';
import { BEAT, type Piece } from '../stage/piece.js';
import type { Scene } from '../stage/scene.js';
import { numbersPlace, workingMetrics, type Author } from './answer-places.js';
import { label } from './lettering.js';
import { block, panel, styleOf } from './plates.js';
import { rack, Supply, tile } from './tiles.js';

const SIGNS = { '+': '+', '-': '−', '*': '×', '/': '÷' };
const LINE_BEATS = 700;

export interface Working {
  author: Author;
  tiles: number[];
  steps: Step[];
  /** It is being played one line at a time, so it has room for them all from the start. */
  growing?: boolean;
}

/** A calculation: on each line two tiles leave their places, and a new one is dealt. */
export function working(scene: Scene, { author, tiles, steps, growing }: Working): Piece[] {
  const metrics = workingMetrics(scene.frame);
  const place = numbersPlace(scene.frame, author).working(growing ? tiles.length - 1 : steps.length);
  const [top, lines] = rows(inset(place, metrics.padding), [metrics.rack, 0]);
  const places = rack(inset(top, 8, 5), tiles.length, 1.6);
  const supply = new Supply(tiles.map(String), places);
  const spentAt = new Map<Box, number>();
  const stock = places.map((at, index) =>
    tile(scene, `stock ${index}`, at, String(tiles[index]), { beat: BEAT.answers + 200 + index * 25 }),
  );

  const written = steps.flatMap((step, index) => {
    const beat = BEAT.working + 200 + index * LINE_BEATS;
    const line = { ...lines, y: lines.y + index * metrics.line + 7, h: metrics.line - 7 };
    const [left, sign, right, equals, result] = columns(centred(line, Math.min(line.w, 470)), [0, 52, 0, 52, 136]);
    const operand = (side: string, at: Box, value: number, turn: number) => {
      const source = supply.take(String(value));
      if (source) spentAt.set(source, turn);
      return tile(scene, `${side} ${index}`, at, String(value), { entrance: source ?? 'pop', beat: turn });
    };
    const operands = [operand('left', left, step.left, beat), operand('right', right, step.right, beat + 90)];
    supply.add(String(step.result), result);
    const tone = author === 'best' ? 'accent' : author;
    const dealt = { tone, beat: beat + 480, sound: 'tile', data: { part: 'result' } } as const;
    return [
      ...operands,
      label(scene, `sign ${index}`, sign, SIGNS[step.op], { size: 44, beat: beat + 200, entrance: 'pop' }),
      label(scene, `equals ${index}`, equals, '=', { size: 44, ink: 'muted', beat: beat + 380, entrance: 'pop' }),
      tile(scene, `result ${index}`, result, String(step.result), dealt),
    ];
  });

  const spend = (piece: Piece, dimmest: number): Piece => {
    const beat = spentAt.get(piece.box);
    const paint = (element: HTMLElement, spent: number) =>
      styleOf(element, '.face', { opacity: String(1 - spent * (1 - dimmest)) });
    const dial = { from: 0, value: beat ? 1 : 0, beat: beat ?? piece.beat, duration: 200, ease: 'none', paint };
    return { ...piece, dial };
  };
  return [
    panel('working', place, { beat: BEAT.answers }),
    block('rack', top, 'well', { beat: BEAT.answers + 120 }),
    ...stock.map((piece) => spend(piece, 0.16)),
    ...written.map((piece) => (piece.data?.['part'] === 'result' ? spend(piece, 0.62) : piece)),
  ].map((piece) => ({ ...piece, key: `${author} ${piece.key}`, data: { ...piece.data, seat: author } }));
}

/** The operations in a calculation written out as text. */
export function readSteps(text: string): Step[] {
  const operations: Record<string, Step['op']> = { '+': '+', '-': '-', '−': '-', '/': '/', '÷': '/', ':': '/' };
  return [...text.matchAll(/(\d+)\s*([-+−*×x/÷:])\s*(\d+)\s*=\s*(\d+)/gi)].slice(0, 5).map((found) => ({
    left: Number(found[1]),
    op: operations[found[2] ?? ''] ?? '*',
    right: Number(found[3]),
    result: Number(found[4]),
  }));
}
