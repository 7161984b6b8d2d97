import { css, html, nothing } from 'lit';
import { delayed } from '../parts/board.js';
import { card } from '../parts/card.js';
import { label } from '../parts/lettering.js';
import { block } from '../parts/plates.js';
import { columns, inset, rows, type Box } from '../engine/box.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import type { Graphic, Scene } from '../engine/scene.js';

const NAME_HEIGHT = 128;
const LINE_HEIGHT = 62;

/** The photo lies over the initial, which shows while it loads or if there is none. */
function portrait(scene: Scene, box: Box, name: string, photo: string | null): Sprite {
  const initial = scene.type.set([...name][0]?.toUpperCase() ?? '', {
    font: 'tiles',
    size: box.w * 0.62,
    width: box.w * 0.8,
  });
  const look = html`<div class="fill block tone-accent">
    ${initial}${photo ? html`<img class="picture photo" alt="" src=${photo} />` : nothing}
  </div>`;
  return { key: `portrait ${name} ${photo}`, box, look, entrance: 'flip', beat: BEAT.content, data: { part: 'photo' } };
}

export const contestantCard: Graphic = {
  sprites(scene) {
    const facts = scene.picture.card;
    if (facts?.graphic !== 'contestant-card') return [];
    return card(scene, { w: 1160, h: Math.max(260, NAME_HEIGHT + facts.rows.length * LINE_HEIGHT) }, (inner) => {
      const [left, right] = columns(inner, [Math.min(inner.h * 0.8, inner.w * 0.32), 0], 28);
      const [name, town, table] = rows(right, [NAME_HEIGHT - 46, 46, 0]);
      const lines = facts.rows.flatMap((row, index) => {
        const line = { ...table, y: table.y + index * LINE_HEIGHT + 8, h: LINE_HEIGHT - 8 };
        const [what, value] = columns(inset(line, 20, 2), [0, line.w * 0.42], 12);
        return delayed(140 + index * 90, [
          block(`line ${index}`, line, 'well'),
          label(scene, `label ${index}`, what, row.label, { size: 30, font: 'text', align: 'left' }),
          label(scene, `value ${index}`, value, row.value, { size: 38, ink: 'accent', align: 'right' }),
        ]);
      });
      return [
        portrait(scene, left, facts.name, facts.photo),
        label(scene, 'name', name, facts.name, { size: 72, align: 'left', data: { part: 'name' } }),
        label(scene, 'town', town, facts.town, { size: 32, font: 'text', ink: 'muted', align: 'left' }),
        ...lines,
      ];
    });
  },

  styles: css`
    .photo {
      object-fit: cover;
    }
  `,
};
