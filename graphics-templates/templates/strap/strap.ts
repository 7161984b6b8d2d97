import { html } from 'lit';
import type { Template } from '../../engine/template.js';
import { strapEntrance, strapPlate, strapRow } from '../../parts/strap-plate.js';
import styles from './strap.css?inline';

export const strap: Template = {
  styles,

  draw(scene) {
    const text = scene.picture.strap;
    if (!text) return null;
    const row = strapRow(scene);
    return {
      subject: JSON.stringify([row, text]),
      markup: html`<div class="strap-row free-text ${row}">
        ${strapPlate({ ...text, parts: ['strap-title', 'strap-subtitle'] })}
      </div>`,
    };
  },

  enter: strapEntrance,
};
