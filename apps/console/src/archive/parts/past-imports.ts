import type { Api } from '@dcdl/client';
import type { PastImport } from '@dcdl/protocol';
import { attempt, confirmAction, t } from '@dcdl/ui';
import { html, nothing } from 'lit';
import { moment } from '../../dates.js';
import { address } from '../view.js';
import { figure, WORDS } from '../wording.js';

const REMOVE = { fr: 'Retirer l’import', en: 'Remove the import' };
const HEADINGS = [WORDS.date, { fr: 'Par', en: 'By' }, WORDS.file];

/** `changed` is called once one has been removed or restored. */
export function pastImports(api: Api, imports: PastImport[], changed: () => void) {
  if (imports.length === 0) return nothing;

  async function remove({ id, fileName, games, at }: PastImport): Promise<void> {
    const named = [fileName, moment(at)].filter(Boolean).join(', ');
    const confirmed = await confirmAction(REMOVE, {
      fr: `Les parties de cet import (${named} : ${figure(games)}) quitteront toutes les listes et tous les chiffres, et celles qu’elles remplaçaient reviendront. Rien n’est effacé.`,
      en: `The games of this import (${named}: ${figure(games)}) will leave every list and figure, and any that they replaced will come back. Nothing is erased.`,
    });
    if (confirmed && (await attempt(api.call('DELETE /api/archive/imports/:id', { params: { id } })))) changed();
  }

  async function restore({ id }: PastImport): Promise<void> {
    if (await attempt(api.call('POST /api/archive/imports/:id/restore', { params: { id } }))) changed();
  }

  const row = (past: PastImport) => {
    const { id, at, by, fileName, games, removed } = past;
    return html`<tr class=${removed ? 'muted' : ''}>
      <td class="nowrap">${moment(at)}</td>
      <td><bdi>${by}</bdi></td>
      <td>
        <bdi>${fileName || '–'}</bdi>
        ${removed ? html`<small class="warn">${t({ fr: 'Retiré par', en: 'Removed by' })} <bdi>${removed.by}</bdi> · ${moment(removed.at)}</small>` : nothing}
      </td>
      <td class="numeric">
        <a href=${address('games', { import: id, origin: 'all', removed: removed && 'true' })}>${figure(games)}</a>
      </td>
      <td class="numeric">
        <button type="button" class="small" @click=${() => (removed ? restore(past) : remove(past))}>
          ${removed ? t({ fr: 'Rétablir', en: 'Restore' }) : `${t(WORDS.remove)}…`}
        </button>
      </td>
    </tr>`;
  };
  return html`<section class="card stack archive-imports">
    <h3>${t({ fr: 'Imports passés', en: 'Past imports' })}</h3>
    <table>
      <thead>
        <tr>
          ${HEADINGS.map((heading) => html`<th>${t(heading)}</th>`)}
          <th class="numeric">${t(WORDS.games)}</th>
          <td></td>
        </tr>
      </thead>
      <tbody>
        ${imports.map(row)}
      </tbody>
    </table>
  </section>`;
}
