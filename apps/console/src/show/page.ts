import type { ShowSettings, Wording } from '@dcdl/protocol';
import { attempt, ConnectedElement, t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import './cue-list.js';
import './show.css';

const PACES: ['paced' | 'turnTiles', Wording][] = [
  ['paced', { fr: 'Dévoiler les réponses une pression à la fois', en: 'Reveal the claims one press at a time' }],
  ['turnTiles', { fr: 'Retourner les plaques une à une', en: 'Turn the tiles one by one' }],
];

/** How this studio runs its shows. */
@customElement('dcdl-show-page')
export class ShowPage extends ConnectedElement {
  /** What was just asked for, shown until the server has answered. */
  @state() private asked: Partial<ShowSettings> = {};

  override render(): TemplateResult {
    const kept = this.link.connection.view?.gallery?.settings;
    const settings = kept && { ...kept, ...this.asked };
    return html`<div class="page show">
      ${settings && this.renderSettings(settings)}<dcdl-cue-list></dcdl-cue-list>
    </div>`;
  }

  private renderSettings(settings: ShowSettings): TemplateResult {
    const fieldOf = (event: Event) => event.target as HTMLInputElement;
    const setSlot = (event: Event) =>
      fieldOf(event).reportValidity() && this.change({ slotMinutes: fieldOf(event).valueAsNumber || null });
    return html`<div class="columns">
      <section class="card stack">
        <h2>${t({ fr: 'Au rythme de l’animateur', en: 'At the host’s pace' })}</h2>
        ${PACES.map(
          ([name, label]) =>
            html`<label class="check">
              <input
                type="checkbox"
                .checked=${live(settings[name])}
                @change=${(event: Event) => this.change({ [name]: fieldOf(event).checked })}
              />
              ${t(label)}
            </label>`,
        )}
        <p class="muted">${t({ fr: 'À partir de la prochaine partie.', en: 'From the next game on.' })}</p>
      </section>
      <section class="card stack">
        <h2>${t({ fr: 'La case', en: 'The slot' })}</h2>
        <label class="field">
          ${t({ fr: 'Minutes, du premier coup à la fin de la partie', en: 'Minutes, from the first problem to the end of the game' })}
          <input
            type="number"
            min="1"
            max="600"
            step="any"
            .value=${String(settings.slotMinutes ?? '')}
            @change=${setSlot}
          />
        </label>
        <p class="muted">
          ${t({ fr: 'Vide, c’est la somme des durées prévues.', en: 'Left empty, it is the sum of the planned lengths.' })}
        </p>
      </section>
    </div>`;
  }

  private async change(body: Partial<ShowSettings>): Promise<void> {
    const { api, studio } = this.link;
    this.asked = body;
    await attempt(api.call('PUT /api/studios/:studio/settings', { params: { studio }, body }));
    this.asked = {};
  }
}
