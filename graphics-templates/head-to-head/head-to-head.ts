import { delayed } from '../parts/board.js';
import { card, heading, HEADING_HEIGHT } from '../parts/card.js';
import { label } from '../parts/lettering.js';
import { block } from '../parts/plates.js';
import { columns, inset } from '../engine/box.js';
import { say, type Graphic } from '../engine/scene.js';

const NAMES_HEIGHT = 84;
const LINE_HEIGHT = 64;

export const headToHead: Graphic = {
  sprites(scene) {
    const facts = scene.picture.card;
    if (facts?.graphic !== 'head-to-head') return [];
    return card(scene, { w: 1200, h: HEADING_HEIGHT + NAMES_HEIGHT + facts.rows.length * LINE_HEIGHT }, (inner) => {
      const { sprites, body } = heading(scene, inner, say(scene, 'headToHead'));
      const [a, b] = columns({ ...body, h: NAMES_HEIGHT }, [0, 0], 12);
      const names = (['a', 'b'] as const).flatMap((seat) => [
        block('seat', { a, b }[seat], seat, { entrance: seat === 'a' ? 'from-left' : 'from-right' }),
        label(scene, seat, inset({ a, b }[seat], 20, 4), facts.names[seat], {
          size: 52,
          ink: 'onSeat',
          data: { part: 'name', seat },
        }),
      ]);
      const lines = facts.rows.flatMap((row, index) => {
        const line = { ...body, y: body.y + NAMES_HEIGHT + index * LINE_HEIGHT + 8, h: LINE_HEIGHT - 8 };
        const [left, middle, right] = columns(inset(line, 20, 2), [0, line.w * 0.38, 0], 12);
        return delayed(140 + index * 90, [
          block(`line ${index}`, line, 'well'),
          label(scene, `a ${index}`, left, row.a, { size: 40, ink: 'a' }),
          label(scene, `label ${index}`, middle, row.label, { size: 30, font: 'text' }),
          label(scene, `b ${index}`, right, row.b, { size: 40, ink: 'b' }),
        ]);
      });
      return [...sprites, ...names, ...lines];
    });
  },
};
