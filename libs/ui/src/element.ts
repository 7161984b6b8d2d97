import type { PageLink } from '@dcdl/client';
import { LitElement, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { onLanguageChange } from './language.js';

/** Draws in the page itself, with no shadow root, so that the shared styles and labels apply. Follows the language. */
export class UiElement extends LitElement {
  private endings: (() => void)[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.whileConnected(onLanguageChange(() => this.requestUpdate()));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const end of this.endings.splice(0)) end();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** `end` is called when the element leaves the page. */
  protected whileConnected(end: () => void): void {
    this.endings.push(end);
  }

  /** Listens to the window until the element leaves the page. */
  protected listen<K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void): void {
    addEventListener(type, listener);
    this.whileConnected(() => removeEventListener(type, listener));
  }
}

/** Draws again after each change to the link, the view or the status of its connection. */
export class ConnectedElement extends UiElement {
  @property({ attribute: false }) link!: PageLink;
  private unsubscribe: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
    this.whileConnected(() => this.stopFollowing());
  }

  protected override update(changed: PropertyValues): void {
    if (changed.has('link')) this.stopFollowing();
    if (this.isConnected) this.unsubscribe ??= this.link.connection.subscribe(() => this.requestUpdate());
    super.update(changed);
  }

  private stopFollowing(): void {
    this.unsubscribe?.();
    this.unsubscribe = undefined;
  }
}
