import { delayed } from '../parts/board.js';
import { card, heading, HEADING_HEIGHT } from '../parts/card.js';
import { label } from '../parts/lettering.js';
import { block } from '../parts/plates.js';
import { tile } from '../parts/tiles.js';
import { cell, columns, inset } from '../engine/box.js';
import type { Graphic } from '../engine/scene.js';

const LINE_HEIGHT = 72;

export const leaderboard: Graphic = {
  sprites(scene) {
    const facts = scene.picture.card;
    if (facts?.graphic !== 'leaderboard') return [];
    const { full, tall } = scene.frame;
    const across = !full && !tall && facts.rows.length > 4 ? 2 : 1;
    const down = Math.ceil(facts.rows.length / across);
    return card(scene, { w: across > 1 ? 1500 : 1100, h: HEADING_HEIGHT + down * LINE_HEIGHT - 8 }, (inner) => {
      const { sprites, body } = heading(scene, inner, facts.title);
      const lines = facts.rows.flatMap((row, index) => {
        const line = cell(body, (index % down) * across + Math.floor(index / down), { across, down, gap: 8 });
        const [rank, name, value] = columns(inset(line, 6), [52, 0, line.w * 0.34], 18);
        // Equal values share a rank.
        const place = facts.rows.findIndex((other) => other.value === row.value) + 1;
        return delayed(100 + index * 80, [
          block(`line ${index}`, line, 'well'),
          tile(scene, `rank ${index}`, rank, String(place), { tone: place === 1 ? 'accent' : 'tile' }),
          label(scene, `name ${index}`, name, row.name, { size: 38, align: 'left', data: { part: 'name' } }),
          label(scene, `value ${index}`, inset(value, 14, 0), row.value, { size: 38, ink: 'accent', align: 'right' }),
        ]);
      });
      return [...sprites, ...lines];
    });
  },
};
