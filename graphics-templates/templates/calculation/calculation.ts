import { SEATS } from '@dcdl/protocol';
import { html, nothing } from 'lit';
import type { Template } from '../../engine/template.js';
import { roundKey } from '../../parts/board.js';
import { steps, writeOut } from '../../parts/steps.js';
import styles from './calculation.css?inline';
import { seatsReplaced } from './room.js';

export const calculation: Template = {
  styles,

  draw(scene) {
    const round = scene.game?.round;
    const replaced = seatsReplaced(scene);
    if (round?.kind !== 'numbers' || replaced.length === SEATS.length) return null;
    const workings = SEATS.map((seat) => {
      const lines = round.claims[seat]?.steps ?? [];
      const playing = round.phase === 'demonstrating' && round.turn === seat;
      if (replaced.includes(seat) || (!playing && lines.length === 0)) return nothing;
      return html`<div class="working panel tone-${seat}">${steps(lines, seat)}</div>`;
    });
    return { subject: roundKey(round), markup: html`${workings}` };
  },

  enter: {
    '.working': (timeline, panels) => timeline.from(panels, { opacity: 0, y: 24, duration: 0.35 }).addLabel('open'),
    '.tone-a .step': (timeline, lines) => writeOut(timeline, lines, timeline.labels['open'] ?? 0),
    '.tone-b .step': (timeline, lines) => writeOut(timeline, lines, timeline.labels['open'] ?? 0),
  },
};
