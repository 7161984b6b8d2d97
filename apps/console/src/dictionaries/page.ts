import type { Wording } from '@dcdl/protocol';
import { ConnectedElement, language, RequestTask, t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import './dictionaries.css';
import './list-import.js';

const SHIPPED = new Map<string, Wording>([
  ['fr', { fr: 'Selon les règles de l’émission', en: 'By the show’s rules' }],
  ['fr-all', { fr: 'Avec les formes conjuguées', en: 'With conjugated forms' }],
  ['en', { fr: 'Anglais', en: 'English' }],
]);
const IMPORTED = { fr: 'Importé', en: 'Imported' };

@customElement('dcdl-dictionaries-page')
export class DictionariesPage extends ConnectedElement {
  private readonly dictionaries = new RequestTask(this, () => this.link.api.call('GET /api/dictionaries'));

  override render(): TemplateResult {
    return html`<div class="page dictionaries">
      <dcdl-list-import class="stack" @imported=${() => this.dictionaries.run()}></dcdl-list-import>
      <section class="card stack">
        <h2>${t({ fr: 'Dictionnaires', en: 'Dictionaries' })}</h2>
        <p class="muted">
          ${t({ fr: 'Le dictionnaire se choisit en créant une partie.', en: 'A game’s dictionary is chosen when it is started.' })}
        </p>
        <table>
          <thead>
            <tr>
              <th>${t({ fr: 'Nom', en: 'Name' })}</th>
              <td></td>
              <th class="numeric">${t({ fr: 'Mots', en: 'Words' })}</th>
            </tr>
          </thead>
          <tbody>
            ${this.dictionaries.value?.map(
              ({ name, version, words }) =>
                html`<tr title=${version}>
                  <th scope="row">${name}</th>
                  <td class="muted">${t(SHIPPED.get(name) ?? IMPORTED)}</td>
                  <td class="numeric">${words.toLocaleString(language())}</td>
                </tr>`,
            )}
          </tbody>
        </table>
      </section>
    </div>`;
  }
}
