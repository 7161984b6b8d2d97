import { html } from 'lit';
import { say } from '../../engine/scene.js';
import type { Template } from '../../engine/template.js';
import { board, boardEntrance, isSpreadOut, lettersDraw, roundKey, roundLabel } from '../../parts/board.js';
import { sheen } from '../../parts/surfaces.js';
import styles from './letters-board.css?inline';

export const lettersBoard: Template = {
  styles,

  draw(scene) {
    const { game } = scene;
    if (game?.round?.kind !== 'letters') return null;
    const { round } = game;
    const tiles = lettersDraw(round.letters, Math.max(game.rules.letters.count, round.letters.length));
    const spread = isSpreadOut(scene) ? 'unanswered' : '';
    return {
      subject: roundKey(round) + spread,
      markup: html`<div class="letters-board ${spread}">
        ${board(scene, say(scene, 'letters'), roundLabel(scene, round), tiles)}
      </div>`,
    };
  },

  enter: { ...boardEntrance(0.17), ...sheen },
};
