import { clockOf, secondsLeft, timeLeft, type Clock } from '@dcdl/protocol';
import { css, html } from 'lit';
import { write } from '../parts/lettering.js';
import { styleOf } from '../parts/plates.js';
import { BEAT } from '../engine/sprite.js';
import type { Graphic } from '../engine/scene.js';

export const LAST_SECONDS = 5;
/** It is drawn at this size, and zoomed to its place. */
const SIZE = 200;

/** The ring is two half rings, each turning out of its own half of the dial, so that only transforms change. */
function draw(element: HTMLElement, clock: Clock, now: number): void {
  const left = timeLeft(clock, now);
  const spent = 360 * (1 - left / clock.length);
  const urgent = left <= LAST_SECONDS * 1000;
  const pulse = urgent && clock.state === 'running' ? ((left % 1000) / 1000) ** 4 : 0;
  element.firstElementChild?.classList.toggle('urgent', urgent);
  styleOf(element, '.first .arc', {
    transform: `rotate(${Math.min(spent, 180)}deg)`,
    opacity: spent < 180 ? '1' : '0',
  });
  styleOf(element, '.second .arc', { transform: `rotate(${Math.max(spent, 180)}deg)`, opacity: left > 0 ? '1' : '0' });
  styleOf(element, '.hand', { transform: `rotate(${spent}deg)`, opacity: left > 0 ? '1' : '0' });
  styleOf(element, '.flash', { opacity: left > 0 ? String(pulse * 0.7) : '1' });
  styleOf(element, '.count', { transform: `scale(${1 + pulse * 0.2})` });
  write(element, '.type', String(secondsLeft(clock, now)));
}

export const clock: Graphic = {
  sprites({ game, frame, up, type }) {
    const shown = clockOf(game);
    if (!shown) return [];
    const buzzed = game?.round?.kind === 'race' && game.round.first !== null;
    const crowded = buzzed || (['claims', 'calculation', 'best', 'final'] as const).some((name) => up.has(name));
    const box = crowded ? frame.clock.corner : frame.clock.centre;
    const size = type.sizeFor(shown.length > 99_000 ? '100' : '00', { font: 'figures', size: 96, width: 116 });
    const look = html`<div class="fill clock ${shown.state}">
      <div class="fill flash"></div>
      <div class="groove"></div>
      <div class="half first"><div class="arc"></div></div>
      <div class="half second"><div class="arc"></div></div>
      <div class="hand"></div>
      <div class="fill count"><span class="type figures" .style=${`font-size:${size}px`}></span></div>
    </div>`;
    const tick = (element: HTMLElement, now: number) => {
      draw(element, shown, now);
      return shown.state === 'running' && timeLeft(shown, now) > 0;
    };
    const data = { part: 'seconds', state: shown.state };
    return [{ key: `dial ${box.w}`, box, zoom: box.w / SIZE, look, entrance: 'pop', beat: BEAT.panel, tick, data }];
  },

  styles: css`
    .clock {
      --ring: var(--accent);
      border-radius: 50%;
      background: var(--well);
      box-shadow: inset 0 0 0 2px var(--edge);
    }
    .clock.urgent {
      --ring: var(--wrong);
    }
    .clock.paused {
      --ring: var(--muted);
    }
    .clock .flash {
      inset: 34px;
      border-radius: 50%;
      background: var(--wrong);
    }
    .clock.over .count {
      color: var(--onVerdict);
    }
    .groove,
    .hand,
    .arc {
      position: absolute;
      width: 180px;
      height: 180px;
      border-radius: 50%;
    }
    .groove {
      border: 16px solid var(--ink);
      opacity: 0.14;
    }
    .half {
      position: absolute;
      top: 10px;
      width: 90px;
      height: 180px;
      overflow: hidden;
    }
    .half.first {
      left: 99.7px;
    }
    .half.second {
      left: 10.3px;
    }
    .arc {
      border: 16px solid var(--ring);
      clip-path: inset(0 0 0 50%);
    }
    .first .arc {
      right: 0;
    }
    .hand::after {
      content: '';
      position: absolute;
      top: -2px;
      left: 80px;
      width: 20px;
      height: 20px;
      border-radius: 50%;
      background: var(--ink);
    }
  `,
};
