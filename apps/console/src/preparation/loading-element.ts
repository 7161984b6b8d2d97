import { ApiError, type PageLink } from '@dcdl/client';
import type { Refusal } from '@dcdl/protocol';
import { t, UiElement } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';

/** Draws what it fetches from the API, or the reason that it could not. */
export abstract class LoadingElement<Data> extends UiElement {
  @property({ attribute: false }) link!: PageLink;
  @state() protected data: Data | undefined;
  @state() private refusal: Refusal | null = null;
  private latest = 0;

  protected abstract fetch(): Promise<Data>;
  protected abstract draw(data: Data): TemplateResult;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.reload();
  }

  /** An answer that arrives after a later question was asked is dropped. */
  protected async reload(): Promise<void> {
    const request = ++this.latest;
    try {
      const data = await this.fetch();
      if (request === this.latest) [this.data, this.refusal] = [data, null];
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (request === this.latest) this.refusal = error.refusal;
    }
  }

  override render() {
    if (this.refusal) {
      return html`<p class="notice bad row" role="alert">
        <span class="grow">${t(this.refusal.message)}</span>
        <button class="small" @click=${this.reload}>${t({ fr: 'Réessayer', en: 'Try again' })}</button>
      </p>`;
    }
    return this.data === undefined
      ? html`<p class="empty">${t({ fr: 'Chargement…', en: 'Loading…' })}</p>`
      : this.draw(this.data);
  }
}
