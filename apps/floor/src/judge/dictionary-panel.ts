import type { Api } from '@dcdl/client';
import { LIMITS, type LookUp, type StudioWord } from '@dcdl/protocol';
import { attempt, t, UiElement } from '@dcdl/ui';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';

const RULINGS_SHOWN = 50;
const SHORTEST_WORD = 2;

/** The dictionary look-up, and the studio's list of accepted and rejected words. */
@customElement('dcdl-dictionary')
export class DictionaryPanel extends UiElement {
  @property({ attribute: false }) api!: Api;
  @property() name = '';
  @property() listVersion = '';
  @state() private typed = '';
  @state() private found: LookUp | undefined;
  @state() private list: StudioWord[] = [];

  private get route(): string {
    return `/api/dictionaries/${this.name}`;
  }

  async lookUp(typed: string): Promise<void> {
    this.typed = typed;
    const word = typed.trim();
    const found =
      word.length < SHORTEST_WORD
        ? undefined
        : await attempt(this.api.get<LookUp>(`${this.route}/look-up?${new URLSearchParams({ word })}`));
    if (typed === this.typed) this.found = found;
  }

  async keep(word: string, accepted: boolean): Promise<void> {
    await attempt(this.api.post(`${this.route}/studio-words`, { word, accepted }));
    await this.lookUp(word);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('name') && !changed.has('listVersion')) return;
    void this.readList();
    void this.lookUp(this.typed);
  }

  override render(): TemplateResult {
    return html`<div class="card stack">
        <label class="field">
          ${t({ fr: `Chercher dans le dictionnaire ${this.name}`, en: `Look up in the dictionary ${this.name}` })}
          <input
            type="search"
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck="false"
            maxlength=${LIMITS.wordLength}
            .value=${live(this.typed)}
            @input=${(event: Event) => this.lookUp((event.target as HTMLInputElement).value)}
          />
        </label>
        <div class="stack" role="status">${this.found && this.renderFound(this.found)}</div>
      </div>
      <div class="card stack">
        <h2>${t({ fr: 'Liste du studio', en: 'Studio list' })} <span class="muted">${this.list.length}</span></h2>
        ${this.renderList()}
      </div>`;
  }

  private renderFound({ key, spellings, offensive, ruling, elsewhere }: LookUp): TemplateResult {
    const valid = spellings.length > 0;
    const others = elsewhere.join(', ');
    const remarks = [
      valid
        ? { fr: `Valable, ${key.length} lettres`, en: `Valid, ${key.length} letters` }
        : { fr: 'Non valable', en: 'Not valid' },
      ruling && { fr: 'selon la liste du studio', en: 'by the studio list' },
      offensive && { fr: 'à ne pas dire à l’antenne', en: 'not to be said on air' },
      !valid && others && { fr: `figure dans ${others}`, en: `found in ${others}` },
    ];
    const change = valid
      ? { fr: 'Toujours refuser', en: 'Always reject' }
      : { fr: 'Toujours accepter', en: 'Always accept' };
    return html`<p class="found ${valid ? 'good' : 'bad'}" data-valid=${valid} translate="no">
        ${valid ? '✓' : '✗'} <bdi>${valid ? spellings.join(', ') : key}</bdi>
      </p>
      <p class="muted">${remarks.flatMap((remark) => (remark ? t(remark) : [])).join(' · ')}</p>
      ${
        ruling
          ? this.renderRemoval(ruling, t({ fr: 'Retirer de la liste', en: 'Remove from the list' }))
          : html`<button type="button" @click=${() => this.keep(spellings[0] ?? this.typed, !valid)}>
              ${t(change)}
            </button>`
      }`;
  }

  private renderList(): TemplateResult {
    if (this.list.length === 0) {
      return html`<p class="muted">
        ${t({
          fr: 'Les mots gardés ici l’emportent sur le dictionnaire, dans toutes les parties.',
          en: 'Words kept here override the dictionary, in every game.',
        })}
      </p>`;
    }
    return html`<ul class="studio-words">
      ${this.list.slice(0, RULINGS_SHOWN).map(
        (ruling) =>
          html`<li>
            <bdi class="grow clipped" translate="no">${ruling.word}</bdi>
            <span class=${ruling.accepted ? 'good' : 'bad'}
              >${t(ruling.accepted ? { fr: 'accepté', en: 'accepted' } : { fr: 'refusé', en: 'rejected' })}</span
            >
            ${this.renderRemoval(ruling, t({ fr: 'Retirer', en: 'Remove' }))}
          </li>`,
      )}
    </ul>`;
  }

  private renderRemoval({ key }: StudioWord, label: string): TemplateResult {
    const remove = () => attempt(this.api.delete(`${this.route}/studio-words/${key}`));
    return html`<button type="button" @click=${remove}>${label}</button>`;
  }

  private async readList(): Promise<void> {
    const { route, listVersion } = this;
    const list = await attempt(this.api.get<StudioWord[]>(`${route}/studio-words`));
    if (list && route === this.route && listVersion === this.listVersion) this.list = list;
  }
}
