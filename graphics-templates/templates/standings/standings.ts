import { forSeats, SEATS, signed, type GameView, type Seat } from '@dcdl/protocol';
import { html, nothing } from 'lit';
import { say, shortName, type Scene } from '../../engine/scene.js';
import type { Template } from '../../engine/template.js';
import { card, cardEntrance, cardHeading } from '../../parts/card.js';
import { counter, COUNTING, line } from '../../parts/lettering.js';
import { sheen } from '../../parts/surfaces.js';
import styles from './standings.css?inline';

const MOST_SECTIONS = 4;

/** What stands between the name and the total: each section, then whatever was added to the totals. */
function columnsOf(scene: Scene, { sections, adjustment }: GameView) {
  const columns = sections.slice(-MOST_SECTIONS).map(({ section: n, points }) => ({
    caption: say(scene, 'section', { n }),
    figures: forSeats((seat) => String(points[seat])),
  }));
  if (!adjustment) return columns;
  return [...columns, { caption: say(scene, 'correction'), figures: forSeats((seat) => signed(adjustment[seat])) }];
}

export const standings: Template = {
  styles,

  draw(scene) {
    const { game } = scene;
    if (!game) return null;
    const columns = columnsOf(scene, game);
    const inMatch = game.match.winsNeeded > 1;
    const captions = [...columns.map(({ caption }) => caption), say(scene, 'total')];
    if (inMatch) captions.push(say(scene, 'gamesWon'));

    const row = (seat: Seat) =>
      html`<div class="standing well tone-${seat}">
        ${line('name', shortName(game, seat), { name: seat })}
        ${columns.map(({ figures }) => html`<div class="column">${line('figure', figures[seat])}</div>`)}
        <div class="column total block" data-score=${seat}><p>${counter(game.total[seat])}</p></div>
        ${inMatch ? html`<div class="column">${line('figure', String(game.match.wins[seat]))}</div>` : nothing}
      </div>`;
    const content = html`
      ${cardHeading(scene, say(scene, 'standings'), inMatch ? say(scene, 'game', { n: game.match.game }) : '')}
      <div class="captions">${captions.map((text) => html`<div class="column">${line('caption', text)}</div>`)}</div>
      ${SEATS.map(row)}
    `;
    return { subject: game.id, markup: card('standings', content) };
  },

  enter: {
    ...cardEntrance,
    '.captions, .standing': (timeline, rows) => timeline.from(rows, { opacity: 0, y: 14, stagger: 0.1 }, 0.2),
    '.figure': (timeline, figures) => timeline.from(figures, { opacity: 0, scale: 0.6, stagger: 0.05 }, '<0.15'),
    '.counter': (timeline, totals) => timeline.from(totals, { ...COUNTING, textContent: 0 }, '<0.15'),
    ...sheen,
  },
};
