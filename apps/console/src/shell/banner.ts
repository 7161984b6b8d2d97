import type { Connection } from '@dcdl/client';
import type { Wording } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';

const banner = (title: Wording, detail: Wording) =>
  html`<p class="banner" role="alert"><strong>${t(title)}</strong> <span>${t(detail)}</span></p>`;

/** Says what keeps the show from going on, if anything does. */
export function troubleBanner({ link, status }: Connection): TemplateResult | null {
  const meanwhile = {
    fr: 'L’antenne garde son image, et tout reprendra de soi-même.',
    en: 'The overlay keeps its picture, and work will resume by itself.',
  };
  if (link === 'lost')
    return banner({ fr: 'Le serveur ne répond plus.', en: 'The server does not answer.' }, meanwhile);
  if (link !== 'open' || !status?.trouble) return null;
  return banner(status.trouble.message, { fr: 'L’antenne garde son image.', en: 'The overlay keeps its picture.' });
}
