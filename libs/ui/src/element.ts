import { LitElement } from 'lit';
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
