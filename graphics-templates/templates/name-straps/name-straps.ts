import { SEATS } from '@dcdl/protocol';
import { html } from 'lit';
import type { Template } from '../../engine/template.js';
import { runParts } from '../../parts/run.js';
import { strapEntrance, strapPlate, strapRow } from '../../parts/strap-plate.js';
import styles from './name-straps.css?inline';

export const nameStraps: Template = {
  styles,

  draw(scene) {
    const { game, up } = scene;
    if (!game) return null;
    const row = up.has('opening-title') ? 'foot' : strapRow(scene);
    const plates = SEATS.map((seat) => {
      const { name, town } = game.contestants[seat];
      const subtitle = [...runParts(scene, game.runs?.[seat]), town].filter(Boolean).join(' · ');
      return strapPlate({ title: name, subtitle, parts: ['name', 'town'], seat });
    });
    return {
      subject: JSON.stringify([row, game.contestants]),
      markup: html`<div class="strap-row names ${row}">${plates}</div>`,
    };
  },

  enter: strapEntrance,
};
