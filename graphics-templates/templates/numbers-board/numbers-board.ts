import { html } from 'lit';
import { say } from '../../engine/scene.js';
import type { Template } from '../../engine/template.js';
import { board, boardEntrance, isSpreadOut, numbersDraw, roundKey, roundLabel } from '../../parts/board.js';
import { sheen } from '../../parts/surfaces.js';
import styles from './numbers-board.css?inline';

export const numbersBoard: Template = {
  styles,

  draw(scene) {
    const round = scene.game?.round;
    if (round?.kind !== 'numbers') return null;
    const spread = isSpreadOut(scene) ? 'unanswered' : '';
    return {
      subject: roundKey(round) + spread,
      markup: html`<div class="numbers-board ${spread}">
        ${board(scene, say(scene, 'numbers'), roundLabel(scene, round), numbersDraw(round.tiles, round.target, round.faceDown))}
      </div>`,
    };
  },

  enter: { ...boardEntrance(0.17), ...sheen },
};
