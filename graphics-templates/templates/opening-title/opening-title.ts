import { html } from 'lit';
import { say } from '../../engine/scene.js';
import type { Template } from '../../engine/template.js';
import { card, cardEntrance } from '../../parts/card.js';
import { logo, sheen } from '../../parts/surfaces.js';
import styles from './opening-title.css?inline';

/** The title's own lines, broken between words where they are too long. */
function linesOf(title: string, longest: number): string[][] {
  const breaks = new RegExp(`\\S.{0,${longest - 1}}(?=\\s|$)|\\S{1,${2 * longest}}`, 'gu');
  return title.split('\n').flatMap((line) => (line.match(breaks) ?? []).map((part) => [...part]));
}

/** The show's name, spelt in tiles. */
export const openingTitle: Template = {
  styles,

  draw(scene) {
    const title = say(scene, 'title').toUpperCase();
    const lines = linesOf(title, (scene.frame.tall ? 8 : 16) * (title.length > 40 ? 2 : 1));
    const tile = (letter: string, row: number) =>
      letter === ' '
        ? html`<i class="slot"></i>`
        : html`<i class="slot"><span class="face ${row < lines.length / 2 ? 'stressed' : ''}">${letter}</span></i>`;
    const size = `--rows:${lines.length};--count:${Math.max(1, ...lines.map((line) => line.length))}`;
    const content = html`${logo(scene)}
      <div class="spelt" .style=${size}>
        ${lines.map((line, row) => html`<div>${line.map((letter) => tile(letter, row))}</div>`)}
      </div>`;
    const place = scene.up.has('name-straps') ? 'over-names' : '';
    return { subject: place, markup: html`<div class=${place}>${card('opening-title', content)}</div>` };
  },

  enter: {
    ...cardEntrance,
    '.logo': (timeline, mark) =>
      timeline.from(mark, { scale: 0, rotation: -25, duration: 0.6, ease: 'back.out' }, 0.15),
    '.face': (timeline, tiles) =>
      timeline.from(tiles, { scaleX: 0, y: 18, opacity: 0, ease: 'back.out(1.6)', stagger: 0.045 }, 0.4),
    ...sheen,
  },
};
