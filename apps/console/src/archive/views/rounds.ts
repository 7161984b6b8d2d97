import { ROUND_NAMES, type Wording } from '@dcdl/protocol';
import { html } from 'lit';
import { ROUND_KINDS } from '../../kinds/registry.js';
import { foundRoundTable } from '../parts/round-cells.js';
import { ANY, gameFields, pager, results, searchForm, type Field } from '../parts/search-form.js';
import type { View } from '../view.js';
import { OUTCOMES, WORDS } from '../wording.js';

const ROUND_FIELDS: Field[] = [
  {
    name: 'kind',
    label: { fr: 'Épreuve', en: 'Kind' },
    options: [ANY, ...ROUND_KINDS.map((kind): [string, Wording] => [kind, ROUND_NAMES[kind]])],
  },
  { name: 'draw', label: WORDS.draw, example: '8 4 4 6 8 9' },
  { name: 'target', label: { fr: 'Compte', en: 'Target' }, type: 'number', range: [1, 9999] },
  { name: 'word', label: { fr: 'Mot joué', en: 'Word played' } },
  { name: 'length', label: { fr: 'Longueur', en: 'Length' }, type: 'number', range: [1, 60] },
  { name: 'outcome', label: { fr: 'Issue', en: 'Outcome' }, options: [ANY, ...Object.entries(OUTCOMES)] },
];

export const roundsView: View = async (context) => {
  const { api } = context.link;
  const [contents, found] = await Promise.all([
    api.call('GET /api/archive/contents'),
    results(
      api.call('GET /api/archive/rounds', { query: context.query }),
      (page) =>
        html`<section class="card">${foundRoundTable(page.items)}</section>
          ${pager(context, page)}`,
    ),
  ]);
  return () => html`${searchForm(context, [...ROUND_FIELDS, ...gameFields(contents)])} ${found()}`;
};
