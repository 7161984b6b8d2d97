import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

/** Its `data-` attributes. */
interface Marks {
  part?: string;
  seat?: string;
  name?: string;
  draw?: number;
}

/** A text that shrinks or wraps to fit its box. A new text is a new element, so it makes its entrance. */
export const line = (className: string, text: string, { part, seat, name, draw }: Marks = {}) =>
  keyed(
    text,
    html`<p
      class="fit ${className}"
      data-part=${part ?? nothing}
      data-seat=${seat ?? nothing}
      data-name=${name ?? nothing}
      data-draw=${draw ?? nothing}
      .textContent=${text}
    ></p>`,
  );

/** A number that a timeline can count up to, by tweening its `textContent`. */
export const counter = (value: number) =>
  keyed(value, html`<span class="counter" .style=${`--digits:${String(value).length}`} .textContent=${value}></span>`);

export const COUNTING = { snap: { textContent: 1 }, duration: 0.9, ease: 'power1.out' };
