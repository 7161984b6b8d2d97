import { GRAPHICS, type GraphicName } from '@dcdl/protocol';
import { backdrop } from '../parts/backdrop.js';
import { CATALOGUE } from './catalogue.js';
import type { Piece } from './piece.js';
import { drawnOf, fillsFrame } from './precedence.js';
import type { Scene } from './scene.js';

const LAYERS_EACH = 1000;
/** A tile that travels passes over everything else. */
const IN_FLIGHT = 100 * LAYERS_EACH;

/** Every piece of a picture. Unless graphics are `layered`, one backdrop serves them in turn. */
export function compose(setting: Omit<Scene, 'up' | 'game'>, layered: boolean): Piece[] {
  const up = drawnOf(setting.picture.graphics);
  const scene = { ...setting, game: setting.picture.game, up: new Set(up) };
  const own = (graphic: GraphicName, pieces: Piece[], prefix: string, depth: number) =>
    pieces.map((piece, index) => ({
      ...piece,
      key: `${prefix}/${piece.key}`,
      layer: depth * LAYERS_EACH + index + (typeof piece.entrance === 'string' ? 0 : IN_FLIGHT),
      data: { ...piece.data, graphic },
    }));
  // The clock sits on a board.
  const depthOf = (graphic: GraphicName) => 1 + (graphic === 'clock' ? GRAPHICS.length : GRAPHICS.indexOf(graphic));
  const pieces = up.flatMap((graphic) => own(graphic, CATALOGUE[graphic].pieces(scene), graphic, depthOf(graphic)));
  const filler = scene.frame.full ? up.find(fillsFrame) : undefined;
  if (!filler) return pieces;
  return [...own(filler, backdrop(scene, filler), layered ? `${filler}/backdrop` : 'backdrop', 0), ...pieces];
}
