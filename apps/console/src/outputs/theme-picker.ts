import type { ThemeEntry } from '@dcdl/protocol';
import { attempt, ConnectedElement, t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Loaded } from '../loaded.js';

@customElement('dcdl-theme-picker')
export class ThemePicker extends ConnectedElement {
  private readonly themes = new Loaded<ThemeEntry[]>(this, '/api/themes');

  override render(): TemplateResult {
    const themes = this.themes.value ?? [];
    const onAir = this.link.connection.view?.air?.theme.name;
    return html`<section class="card stack">
      <div class="row">
        <h2 class="grow">${t({ fr: 'Thème', en: 'Theme' })}</h2>
        <button type="button" class="small quiet" @click=${() => this.themes.reload()}>
          ${t({ fr: 'Relire le dossier', en: 'Read the folder again' })}
        </button>
      </div>
      <div class="row">
        ${themes.map(({ name, title }) => html`<button type="button" data-theme=${name} aria-pressed=${name === onAir} @click=${() => this.pick(name)}><bdi>${title}</bdi></button>`)}
      </div>
      ${themes.map(
        ({ name, problem }) =>
          problem &&
          html`<p class="notice bad">
            <strong><bdi>${name}</bdi></strong> · ${t(problem)}
          </p>`,
      )}
    </section>`;
  }

  private async pick(name: string): Promise<void> {
    await attempt(this.link.api.put(`/api/studios/${this.link.studio}/theme`, { name }));
    await this.themes.reload();
  }
}
