import { html, nothing } from 'lit';
import type { Template } from '../../engine/template.js';
import { card, cardEntrance, facts } from '../../parts/card.js';
import { line } from '../../parts/lettering.js';
import { sheen } from '../../parts/surfaces.js';
import styles from './contestant-card.css?inline';

export const contestantCard: Template = {
  styles,

  draw({ picture }) {
    const given = picture.card;
    if (given?.graphic !== 'contestant-card') return null;
    const { name, town, photo, rows } = given;
    // The photo lies over the initial, which shows while it loads or if there is none.
    const content = html`<div class="portrait block tone-accent" data-part="photo">
        <span>${[...name][0]?.toUpperCase()}</span>${photo ? html`<img alt="" src=${photo} />` : nothing}
      </div>
      <div class="profile">
        ${line('name', name, { part: 'name' })}${line('town', town)}
        ${facts(rows.map(({ label, value }) => html`${line('label', label)}${line('value', value)}`))}
      </div>`;
    return { subject: JSON.stringify(given), markup: card('contestant-card', content) };
  },

  enter: {
    ...cardEntrance,
    '.portrait': (timeline, portrait) => timeline.from(portrait, { scaleX: 0, ease: 'back.out(1.2)' }, 0.15),
    '.name, .town': (timeline, lines) => timeline.from(lines, { opacity: 0, x: -16, stagger: 0.08 }, 0.2),
    ...sheen,
  },
};
