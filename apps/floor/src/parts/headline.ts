import { html, type TemplateResult } from 'lit';

export const headline = (sentence: TemplateResult | string): TemplateResult =>
  html`<p class="headline" role="status">${sentence}</p>`;
