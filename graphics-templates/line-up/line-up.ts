import { css, html } from 'lit';
import { label } from '../parts/lettering.js';
import { logo, panel } from '../parts/plates.js';
import { centred, inset, rows, type Box } from '../engine/box.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import { say, type Graphic } from '../engine/scene.js';

const BARS = ['#fff', '#bfbf00', '#00bfbf', '#00bf00', '#bf00bf', '#bf0000', '#0000bf', '#000'];
const GREYS = [0, 25, 50, 75, 100].map((level) => `hsl(0 0% ${level}%)`);
const ALPHAS = [0, 25, 50, 75, 100].map((level) => `rgb(255 255 255 / ${level}%)`);

function strip(part: string, box: Box, colours: string[]): Sprite {
  const patches = colours.map((colour) => html`<i .style=${`background:${colour}`}></i>`);
  return {
    key: part,
    box,
    look: html`<div class="fill strip">${patches}</div>`,
    entrance: 'open',
    beat: BEAT.content,
    data: { part },
  };
}

const outline = (part: string, box: Box): Sprite => ({
  key: part,
  box,
  look: html`<div class="fill outline ${part}"></div>`,
  entrance: 'fade',
  beat: BEAT.panel,
  data: { part },
});

/** For setting up a chain: EBU R 95's safe areas, colour bars, greys, and white at five opacities to check the key. */
export const lineUp: Graphic = {
  sprites(scene) {
    const { canvas, safe, full } = scene.frame;
    const [plate, bars, greys, alphas] = rows(centred(canvas, 880, 640), [280, 0, 80, 100], 12);
    const [mark, title, facts] = rows(inset(plate, 24), [110, 0, 44]);
    const details = `${scene.frame.tall ? '9:16' : '16:9'}  ·  ${full ? 'full' : 'lower'}  ·  ${scene.theme.name}  ·  EBU R 95 : 3,5 % / 5 %`;
    return [
      outline('picture-edge', canvas),
      outline('action-safe', inset(canvas, canvas.w * 0.035, canvas.h * 0.035)),
      outline('graphics-safe', safe),
      panel('plate', plate),
      logo(scene, centred(mark, 220)),
      label(scene, 'title', title, say(scene, 'title'), { size: 56 }),
      label(scene, 'facts', facts, details, { size: 30, font: 'text', ink: 'muted' }),
      strip('bars', bars, BARS),
      strip('greys', greys, GREYS),
      strip('alphas', alphas, ALPHAS),
    ];
  },

  styles: css`
    .strip i {
      flex: 1;
      height: 100%;
    }
    .outline {
      border: 3px solid #fff;
      box-shadow: inset 0 0 0 2px #000;
    }
    .outline.action-safe {
      border-style: dashed;
    }
    .outline.graphics-safe {
      border-color: var(--accent);
    }
  `,
};
