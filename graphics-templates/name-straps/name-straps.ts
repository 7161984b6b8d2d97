import { SEATS } from '@dcdl/protocol';
import { delayed } from '../parts/board.js';
import { strapPlate, strapRow } from '../parts/strap-plate.js';
import { columns, rows } from '../engine/box.js';
import { GAP } from '../engine/frame.js';
import type { Graphic } from '../engine/scene.js';

export const nameStraps: Graphic = {
  sprites(scene) {
    const { game, frame, up } = scene;
    if (!game) return [];
    const row = up.has('opening-title') ? rows(frame.safe, [0, frame.header.h])[1] : strapRow(scene);
    const [a, b] = columns(row, [0, 0], GAP);
    return SEATS.flatMap((seat, index) => {
      const { name, town } = game.contestants[seat];
      const data = { title: { part: 'name', seat }, subtitle: { part: 'town', seat } };
      const side = seat === 'a' ? 'left' : 'right';
      return delayed(
        index * 160,
        strapPlate(scene, { a, b }[seat], { title: name, subtitle: town, tone: seat, side, data }),
      );
    });
  },
};
