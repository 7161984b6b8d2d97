import { html } from 'lit';
import type { Template } from '../../engine/template.js';
import { card, cardEntrance, cardHeading, facts } from '../../parts/card.js';
import { line } from '../../parts/lettering.js';
import { sheen } from '../../parts/surfaces.js';
import styles from './credits.css?inline';

const ROWS_A_PAGE = 6;
const PAGE_MS = 4000;
const FADE_MS = 300;

/** Each page fades into the next, and the last one stays. */
function turnPages(root: HTMLElement, elapsed: number): boolean {
  const pages = [...root.querySelectorAll<HTMLElement>('.page')];
  pages.forEach(({ style }, index) => {
    const [sinceStart, untilEnd] = [elapsed - index * PAGE_MS, (index + 1) * PAGE_MS - elapsed];
    const fades = [index > 0 ? sinceStart : FADE_MS, index < pages.length - 1 ? untilEnd : FADE_MS];
    style.opacity = String(Math.max(0, Math.min(FADE_MS, ...fades)) / FADE_MS);
  });
  return pages.length > 1 && elapsed < (pages.length - 1) * PAGE_MS + FADE_MS;
}

export const credits: Template = {
  styles,

  draw(scene) {
    const given = scene.picture.card;
    if (given?.graphic !== 'credits') return null;
    const rows = given.rows.map(
      ({ label, value }) => html`${line('label', label)}${line('value', value, { part: 'name' })}`,
    );
    const pages = Array.from(
      { length: Math.ceil(rows.length / ROWS_A_PAGE) },
      (_, page) => html`<div class="page">${facts(rows.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE))}</div>`,
    );
    const { since = scene.picture.at } = given;
    return {
      subject: JSON.stringify(given),
      markup: card(
        'credits',
        html`${cardHeading(scene, given.title)}
          <div class="pages">${pages}</div>`,
      ),
      tick: (root, now) => turnPages(root, now - since),
    };
  },

  enter: {
    ...cardEntrance,
    '.fact': (timeline, rows) => timeline.from(rows.slice(0, ROWS_A_PAGE), { opacity: 0, y: 14, stagger: 0.08 }, 0.25),
    ...sheen,
  },
};
