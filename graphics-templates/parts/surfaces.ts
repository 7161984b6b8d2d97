import { html, nothing } from 'lit';
import type { Scene } from '../engine/scene.js';
import type { Entrance } from '../engine/template.js';

/** For the main panel of a picture. */
export const lights = html`<div class="lights"><div class="sheen"></div></div>`;

/** It goes last in an entrance, so that nothing waits for it. */
export const sheen: Entrance = {
  '.sheen': (timeline, sheens) =>
    timeline.fromTo(sheens, { xPercent: -70, opacity: 1 }, { xPercent: 70, duration: 0.9, ease: 'power1.inOut' }, 0.15),
};

export function logo({ theme }: Scene) {
  const source = theme.files[theme.logo ?? ''];
  return source ? html`<div class="logo" data-part="logo"><img alt="" src=${source} /></div>` : nothing;
}

export function sponsor({ theme }: Scene) {
  const source = theme.files[theme.sponsor ?? ''];
  return source ? html`<div class="logo sponsor" data-part="sponsor"><img alt="" src=${source} /></div>` : nothing;
}

export const tick = html`<svg viewBox="0 0 24 24"><path d="M4.5 12.5l5 5.5 10-11.5" /></svg>`;
export const cross = html`<svg viewBox="0 0 24 24"><path d="M6 6l12 12M18 6L6 18" /></svg>`;
