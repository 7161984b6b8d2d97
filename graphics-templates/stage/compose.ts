import type { GraphicName } from '@dcdl/protocol';
import { backdrop } from '../parts/backdrop.js';
import { CATALOGUE } from './catalogue.js';
import type { Piece } from './piece.js';
import { drawnOf, fillsFrame } from './precedence.js';
import type { Scene } from './scene.js';

/** Every piece of a picture, from the back to the front. Unless graphics are `layered`, one backdrop serves them in turn. */
export function compose(setting: Omit<Scene, 'up' | 'game'>, layered: boolean): Piece[] {
  const up = drawnOf(setting.picture.graphics);
  const scene = { ...setting, game: setting.picture.game, up: new Set(up) };
  const own = (graphic: GraphicName, pieces: Piece[], prefix: string = graphic) =>
    pieces.map((piece) => ({ ...piece, key: `${prefix}/${piece.key}`, data: { ...piece.data, graphic } }));
  const pieces = up.flatMap((graphic) => own(graphic, CATALOGUE[graphic].pieces(scene)));
  const filler = scene.frame.full ? up.find(fillsFrame) : undefined;
  return filler
    ? [...own(filler, backdrop(scene, filler), layered ? `${filler}/backdrop` : 'backdrop'), ...pieces]
    : pieces;
}
