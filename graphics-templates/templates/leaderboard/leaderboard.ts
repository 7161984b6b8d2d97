import { html } from 'lit';
import type { Template } from '../../engine/template.js';
import { card, cardEntrance, cardHeading, facts } from '../../parts/card.js';
import { line } from '../../parts/lettering.js';
import { sheen } from '../../parts/surfaces.js';
import styles from './leaderboard.css?inline';

export const leaderboard: Template = {
  styles,

  draw(scene) {
    const given = scene.picture.card;
    if (given?.graphic !== 'leaderboard') return null;
    const rows = given.rows.map(({ name, value, ...row }) => {
      const rank = row.rank ?? given.rows.findIndex((other) => other.value === value) + 1;
      return html`<div class="rank slot"><span class="face ${rank === 1 ? 'stressed' : ''}">${rank}</span></div>
        ${line('name', name, { part: 'name' })}${line('value', value)}`;
    });
    return {
      subject: JSON.stringify(given),
      markup: card('leaderboard', html`${cardHeading(scene, given.title)}${facts(rows)}`),
    };
  },

  enter: {
    ...cardEntrance,
    '.rank': (timeline, ranks) => timeline.from(ranks, { scaleX: 0, stagger: 0.08 }, 0.35),
    ...sheen,
  },
};
