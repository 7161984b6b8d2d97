import type { SheetType } from '@dcdl/protocol';
import { download, t } from '@dcdl/ui';
import { html, nothing } from 'lit';
import { gameTable } from '../parts/game-table.js';
import { gameFields, pager, results, searchForm, type Field } from '../parts/search-form.js';
import type { View } from '../view.js';

const MARGINS: Field[] = [
  { name: 'minMargin', label: { fr: 'Écart min.', en: 'Margin from' }, type: 'number', range: [0, 100_000] },
  { name: 'maxMargin', label: { fr: 'Écart max.', en: 'Margin to' }, type: 'number', range: [0, 100_000] },
];

const REMOVED: Field = {
  name: 'removed',
  label: { fr: 'Montrer', en: 'Show' },
  options: [
    ['', { fr: 'Les archives', en: 'The archive' }],
    ['true', { fr: 'Parties retirées', en: 'Removed games' }],
  ],
};

const NO_GAMES = {
  fr: 'Aucune émission pour l’instant. Les parties arrivent ici dès qu’elles commencent, ou par l’onglet Importer.',
  en: 'No shows yet. Games come here as soon as they start, or through the Import tab.',
};

export const gamesView: View = async (context) => {
  const { api } = context.link;
  const { query } = context;
  const save = (type: SheetType) => {
    const { after, limit, ...conditions } = query;
    return download(api.response('GET /api/archive/sheets', { query: { ...conditions, type } }), `parties.${type}`);
  };
  const exportAs = (type: SheetType) =>
    html`<button type="button" class="small" @click=${() => save(type)}>${type.toUpperCase()}</button>`;
  const exports = () =>
    html`<span class="muted">${t({ fr: 'Exporter toutes les parties trouvées', en: 'Export every game found' })}</span>
      ${exportAs('csv')} ${exportAs('xlsx')}`;
  const [contents, found] = await Promise.all([
    api.call('GET /api/archive/contents'),
    results(
      api.call('GET /api/archive/games', { query }),
      (page) =>
        html`<section class="card">
            ${gameTable(page.items, Object.keys(query).length > 0 ? undefined : NO_GAMES)}
          </section>
          <div class="row">${page.items.length > 0 ? exports() : nothing} ${pager(context, page)}</div>`,
    ),
  ]);
  return () => html`${searchForm(context, [...gameFields(contents), ...MARGINS, REMOVED])} ${found()}`;
};
