import type { PageLink } from '@dcdl/client';
import type { Insights, NumbersBest, Wording } from '@dcdl/protocol';
import { attempt, showDialog, t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { letterCount, stepList } from '../stage/best.js';

function words({ wordsByLength }: Insights): TemplateResult[] {
  return wordsByLength.map(
    ({ length, words }) =>
      html`<h3 class="eyebrow">${letterCount(length)} · ${words.length}</h3>
        <p class="listed">${words.map((word) => html`<span>${word}</span> `)}</p>`,
  );
}

function calculations({ solutions, below, above }: Insights): TemplateResult {
  const nearest = (title: Wording, result: NumbersBest | null) =>
    result &&
    html`<h3 class="eyebrow">${t(title)}</h3>
      <p><strong>${result.best}</strong> ${stepList(result.steps)}</p>`;
  return html`${nearest({ fr: 'Au plus près en dessous', en: 'Nearest below' }, below)}
    ${nearest({ fr: 'Au plus près au-dessus', en: 'Nearest above' }, above)}
    <h3 class="eyebrow">${t({ fr: 'Solutions distinctes', en: 'Distinct solutions' })} · ${solutions.length}</h3>
    <ol>
      ${solutions.map((steps) => html`<li>${stepList(steps)}</li>`)}
    </ol>`;
}

export function showInsights({ api, studio }: PageLink): void {
  const title = { fr: 'Plus de solutions', en: 'More solutions' };
  const content = attempt(api.get<Insights>(`/api/studios/${studio}/insights`)).then(
    (insights) => insights && (insights.wordsByLength.length > 0 ? words(insights) : calculations(insights)),
  );
  void showDialog(
    title,
    () =>
      html`<div class="insights" role="group" tabindex="0" autofocus aria-label=${t(title)}>
        ${until(content, '…')}
      </div>`,
  );
}
