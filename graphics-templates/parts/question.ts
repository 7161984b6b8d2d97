import { otherSeat, type Seat } from '@dcdl/protocol';
import { centred, inset, type Box } from '../engine/box.js';
import { band, type Frame } from '../engine/frame.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import type { Scene } from '../engine/scene.js';
import { wordPlace, type Author } from './answer-places.js';
import { label } from './lettering.js';
import { block } from './plates.js';

/** Contestants race from the first instant, so their tiles turn almost as one. */
export const RACE_PACE = 35;

/** A line of text on the board, in place of tiles. */
export function questionLine(scene: Scene, text: string, size: number): Sprite[] {
  const { rack } = scene.frame.board;
  const lettering = { size, entrance: 'flip', beat: BEAT.content + 80, data: { part: 'question' } } as const;
  return [block('screen', rack, 'well'), label(scene, 'question', inset(rack, 24, 6), text, lettering)];
}

/** The first to buzz has one place, and the solution the other. `offset` leaves room between them and the board. */
export function racePlace(frame: Frame, first: Seat | null, author: Author, offset = 0): Box {
  if (!frame.full && !frame.tall) {
    const place = wordPlace(frame, author === 'best' ? otherSeat(first ?? 'a') : author, offset);
    return first ? place : centred(band(frame, offset, place.h), place.w);
  }
  return wordPlace(frame, (author === 'best' && first !== null) === frame.full ? 'b' : 'a', offset);
}
