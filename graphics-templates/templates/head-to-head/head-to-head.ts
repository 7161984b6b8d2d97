import type { Seat } from '@dcdl/protocol';
import { html } from 'lit';
import { say } from '../../engine/scene.js';
import type { Template } from '../../engine/template.js';
import { card, cardEntrance, facts } from '../../parts/card.js';
import { line } from '../../parts/lettering.js';
import { sheen } from '../../parts/surfaces.js';
import styles from './head-to-head.css?inline';

export const headToHead: Template = {
  styles,

  draw(scene) {
    const given = scene.picture.card;
    if (given?.graphic !== 'head-to-head') return null;
    const rival = (seat: Seat) =>
      html`<div class="rival block tone-${seat}">${line('name', given.names[seat], { part: 'name', seat })}</div>`;
    const content = html`<div class="rivals">
        ${rival('a')}${line('title', say(scene, 'headToHead'), { part: 'title' })}${rival('b')}
      </div>
      ${facts(
        given.rows.map(
          ({ label, a, b }) => html`${line('value tone-a', a)}${line('label', label)}${line('value tone-b', b)}`,
        ),
      )}`;
    return { subject: JSON.stringify(given), markup: card('head-to-head', content) };
  },

  enter: {
    ...cardEntrance,
    '.rival': (timeline, rivals) => timeline.from(rivals, { opacity: 0, x: (index) => (index ? 40 : -40) }, 0.15),
    ...sheen,
  },
};
