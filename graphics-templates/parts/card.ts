import { html, type TemplateResult } from 'lit';
import type { Scene } from '../engine/scene.js';
import type { Entrance } from '../engine/template.js';
import { line } from './lettering.js';
import { lights, logo } from './surfaces.js';
import { counted } from './tiles.js';

/** A panel that has the centre to itself. */
export const card = (className: string, content: TemplateResult) =>
  html`<div class="card-place"><div class="card panel ${className}">${lights}${content}</div></div>`;

export const cardHeading = (scene: Scene, title: string, aside = '') =>
  html`<div class="card-heading">${logo(scene)}${line('title', title, { part: 'title' })}${line('aside', aside)}</div>`;

/** Each of `rows` is the content of one line. */
export const facts = (rows: TemplateResult[]) =>
  html`<div class="facts ${rows.length > 3 ? 'many' : ''}" .style=${counted(rows.length)}>
    ${rows.map((row) => html`<div class="fact well">${row}</div>`)}
  </div>`;

export const cardEntrance: Entrance = {
  '.card': (timeline, panel) => timeline.from(panel, { opacity: 0, y: 40, scale: 0.96, duration: 0.5 }),
  '.card-heading > *': (timeline, parts) => timeline.from(parts, { opacity: 0, x: -16, stagger: 0.06 }, 0.15),
  '.fact': (timeline, rows) => timeline.from(rows, { opacity: 0, y: 14, stagger: 0.08 }, 0.25),
};
