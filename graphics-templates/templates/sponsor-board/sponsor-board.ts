import { html, nothing } from 'lit';
import type { Template } from '../../engine/template.js';
import { card, cardEntrance } from '../../parts/card.js';
import { line } from '../../parts/lettering.js';
import { sheen, sponsor } from '../../parts/surfaces.js';
import styles from './sponsor-board.css?inline';

/** A sponsor's name, with the theme's logo of it. */
export const sponsorBoard: Template = {
  styles,

  draw(scene) {
    const given = scene.picture.card;
    if (given?.graphic !== 'sponsor-board') return null;
    const content = html`${sponsor(scene)}
      <div class="billing">
        ${line('sponsor-name', given.title, { part: 'title' })}
        ${given.subtitle ? line('sponsor-line', given.subtitle, { part: 'subtitle' }) : nothing}
      </div>`;
    return { subject: JSON.stringify(given), markup: card('sponsor-board', content) };
  },

  enter: {
    ...cardEntrance,
    '.sponsor': (timeline, logo) => timeline.from(logo, { scale: 0, ease: 'back.out' }, 0.2),
    '.billing p': (timeline, lines) => timeline.from(lines, { opacity: 0, y: 14, stagger: 0.15 }, 0.3),
    ...sheen,
  },
};
