import { tooCloseToCall, type RaceView } from '@dcdl/protocol';
import { html, type TemplateResult } from 'lit';
import { t } from './language.js';

/** The server still names who was first: whether to play the problem again is for people to decide. */
export function closeCall({ presses }: RaceView): TemplateResult | null {
  const doubt = tooCloseToCall(presses);
  if (doubt === null) return null;
  return html`<p class="warn" role="status">
    ${t({
      fr: `Trop serré pour trancher : le réseau laisse un doute de ${doubt} ms.`,
      en: `Too close to call: the network leaves ${doubt} ms in doubt.`,
    })}
  </p>`;
}
