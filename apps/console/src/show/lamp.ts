import type { CueLamp, Wording } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';

const STATES: Record<CueLamp['state'], Wording & { tone: string }> = {
  untried: { tone: 'muted', fr: 'pas encore essayée', en: 'not tried yet' },
  good: { tone: 'good', fr: 'en ordre', en: 'in order' },
  bad: { tone: 'bad', fr: 'en panne', en: 'failing' },
};

export function lamp({ name, state, problem }: CueLamp): TemplateResult {
  const { tone, ...said } = STATES[state];
  return html`<span class="badge dot ${tone}" data-lamp=${state} title=${t(problem ?? said)}>
    <bdi>${name}</bdi><span class=${state === 'bad' ? '' : 'visually-hidden'}>${t(said)}</span>
  </span>`;
}
