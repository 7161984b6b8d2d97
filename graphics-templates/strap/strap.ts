import { strapPlate, strapRow } from '../parts/strap-plate.js';
import type { Graphic } from '../engine/scene.js';

const data = { title: { part: 'strap-title' }, subtitle: { part: 'strap-subtitle' } };

export const strap: Graphic = {
  sprites(scene) {
    const text = scene.picture.strap;
    return text ? strapPlate(scene, strapRow(scene), { ...text, tone: 'accent', side: 'left', data }) : [];
  },
};
