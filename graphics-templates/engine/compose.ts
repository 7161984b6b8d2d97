import { GRAPHICS, type GraphicName } from '@dcdl/protocol';
import { backdrop } from '../parts/backdrop.js';
import { CATALOGUE } from './catalogue.js';
import type { Sprite } from './sprite.js';
import { drawnOf, fillsFrame } from './precedence.js';
import type { Scene } from './scene.js';

const LAYERS_EACH = 1000;
/** A tile that travels passes over everything else. */
const IN_FLIGHT = 100 * LAYERS_EACH;

/** Every sprite of a picture. Unless graphics are `layered`, one backdrop serves them in turn. */
export function compose(setting: Omit<Scene, 'up' | 'game'>, layered: boolean): Sprite[] {
  const up = drawnOf(setting.picture.graphics);
  const scene = { ...setting, game: setting.picture.game, up: new Set(up) };
  const own = (graphic: GraphicName, sprites: Sprite[], prefix: string, depth: number) =>
    sprites.map((sprite, index) => ({
      ...sprite,
      key: `${prefix}/${sprite.key}`,
      layer: depth * LAYERS_EACH + index + (typeof sprite.entrance === 'string' ? 0 : IN_FLIGHT),
      data: { ...sprite.data, graphic },
    }));
  // The clock sits on a board.
  const depthOf = (graphic: GraphicName) => 1 + (graphic === 'clock' ? GRAPHICS.length : GRAPHICS.indexOf(graphic));
  const sprites = up.flatMap((graphic) => own(graphic, CATALOGUE[graphic].sprites(scene), graphic, depthOf(graphic)));
  const filler = scene.frame.full ? up.find(fillsFrame) : undefined;
  if (!filler) return sprites;
  return [...own(filler, backdrop(scene, filler), layered ? `${filler}/backdrop` : 'backdrop', 0), ...sprites];
}
