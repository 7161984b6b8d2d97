import { ConnectedElement, connectionBadge, keyPrompt, languageSwitch, t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { currentRoute } from '../navigation.js';
import './shell.css';
import { TABS, type Tab, type TabPage } from './tabs.js';

@customElement('dcdl-console')
export class ConsoleShell extends ConnectedElement {
  @state() private tab: Tab | undefined;
  @state() private page: TabPage | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen('popstate', () => void this.route());
    void this.route();
  }

  override render(): TemplateResult {
    const { connection } = this.link;
    return html`<header class="top-bar">
        <h1>DCDL <span class="muted">Studio</span></h1>
        <nav class="tabs grow" aria-label="Console">
          ${TABS.map((tab) => html`<a href="/console/${tab.name}" .ariaCurrent=${tab === this.tab ? 'page' : null}>${t(tab.title)}</a>`)}
        </nav>
        ${connectionBadge(connection)} ${languageSwitch()}
      </header>
      <main>${keyPrompt(connection) ?? this.page}</main>`;
  }

  private async route(): Promise<void> {
    const tab = TABS.find(({ name }) => name === currentRoute().tab) ?? TABS[0];
    this.tab = tab;
    await tab?.load();
    if (!tab || tab !== this.tab) return;
    const tag = `dcdl-${tab.name}-page`;
    const page = this.page?.localName === tag ? this.page : document.createElement(tag);
    this.page = Object.assign(page, { link: this.link, path: currentRoute().path });
  }
}
