import type { PageLink } from '@dcdl/client';
import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { withConnection } from '../navigation.js';
import './monitor.css';

export const MONITOR_LABEL = 'monitor';

const TITLES = {
  program: { fr: 'Programme', en: 'Program' },
  preview: { fr: 'Prévisualisation', en: 'Preview' },
};

function address({ studio, key }: PageLink, output: keyof typeof TITLES): string {
  const query = new URLSearchParams({ studio, label: MONITOR_LABEL });
  return `${withConnection(`/graphics/${output}?${query}`)}${output === 'preview' && key ? `#${new URLSearchParams({ key })}` : ''}`;
}

/** The overlay itself, in a frame that can never take the keyboard from the console. */
export function monitor(link: PageLink, output: keyof typeof TITLES): TemplateResult {
  const air = output === 'program' ? link.connection.view?.air : null;
  return html`<figure class="monitor ${output}">
    <figcaption>
      <span class="eyebrow grow">${t(TITLES[output])}</span>
      ${air?.held ? html`<span class="badge warn">${t({ fr: 'Figé', en: 'Held' })}</span>` : null}
      ${air?.cleared ? html`<span class="badge bad">${t({ fr: 'Tout est retiré', en: 'Cleared' })}</span>` : null}
    </figcaption>
    <iframe src=${address(link, output)} title=${t(TITLES[output])} inert></iframe>
  </figure>`;
}
