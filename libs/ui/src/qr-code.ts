import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** `label` tells a screen reader what the code opens. CSS sizes it through `--qr`. */
export function qrCode(text: string, label: string): TemplateResult {
  const { size, data } = encode(text, { border: 3, ecc: 'M' });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return html`<svg class="qr-code" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
    <path d=${modules} />
  </svg>`;
}
