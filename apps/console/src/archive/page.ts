import { ApiError } from '@dcdl/client';
import type { Role, Wording } from '@dcdl/protocol';
import { ConnectedElement, t } from '@dcdl/ui';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import './archive.css';
import { address, withQuery, type Context, type View } from './view.js';
import { contestantView } from './views/contestant.js';
import { contestantsView } from './views/contestants.js';
import { gameView } from './views/game.js';
import { gamesView } from './views/games.js';
import { headToHeadView } from './views/head-to-head.js';
import { importView } from './views/import.js';
import { leaderboardView, recordsView } from './views/records.js';
import { roundsView } from './views/rounds.js';
import { scoreSheetView } from './views/score-sheet.js';

/** `views` are by the number of segments that follow the section's name. */
const SECTIONS: { name: string; title: Wording; views: View[] }[] = [
  { name: 'games', title: { fr: 'Parties', en: 'Games' }, views: [gamesView, gameView, scoreSheetView] },
  { name: 'rounds', title: { fr: 'Coups', en: 'Rounds' }, views: [roundsView] },
  { name: 'contestants', title: { fr: 'Candidats', en: 'Contestants' }, views: [contestantsView, contestantView] },
  { name: 'head-to-head', title: { fr: 'Face-à-face', en: 'Head to head' }, views: [headToHeadView] },
  { name: 'records', title: { fr: 'Records', en: 'Records' }, views: [recordsView, leaderboardView] },
  { name: 'import', title: { fr: 'Importer', en: 'Import' }, views: [importView] },
];

const NO_PAGE = { fr: 'Cette page n’existe pas.', en: 'There is no such page.' };

@customElement('dcdl-archive-page')
export class ArchivePage extends ConnectedElement {
  @property() path = '';
  @state() private draw: (() => TemplateResult) | undefined;
  @state() private keyRole: Role | undefined;
  @state() private loading = false;
  private loads = 0;
  private shownPath: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    let known = this.liveScore();
    const follow = () => {
      if (known !== (known = this.liveScore())) void this.load();
    };
    this.whileConnected(this.link.connection.subscribe(follow));
    // A reader's key has no live connection.
    this.listen('focus', () => void this.load());
  }

  override render(): TemplateResult {
    const [current] = this.segments;
    const sections = SECTIONS.filter(({ name }) => name !== 'import' || this.keyRole === 'operator');
    return html`<div class="page" aria-busy=${this.loading}>
      <nav class="tabs" aria-label=${t({ fr: 'Archives', en: 'Archive' })}>
        ${sections.map(({ name, title }) => html`<a href=${address(name)} .ariaCurrent=${name === current ? 'page' : null}>${t(title)}</a>`)}
      </nav>
      ${this.draw?.() ?? nothing}
    </div>`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('path')) void this.load();
  }

  private get segments(): string[] {
    const segments = (this.path.split('?')[0] ?? '').split('/').filter(Boolean);
    return segments.length > 0 ? segments : ['games'];
  }

  private liveScore(): string {
    const game = this.link.connection.view?.game;
    return JSON.stringify([game?.id, game?.total, game?.rounds.length, game?.stage, game?.final?.euros]);
  }

  private async load(): Promise<void> {
    const turn = ++this.loads;
    this.loading = true;
    const draw = await this.open().catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      return notice(error.refusal.message);
    });
    if (turn !== this.loads) return;
    if (this.shownPath !== this.path) this.parentElement?.scrollTo(0, 0);
    this.shownPath = this.path;
    this.draw = draw;
    this.loading = false;
  }

  private async open(): Promise<() => TemplateResult> {
    const { link, segments } = this;
    this.keyRole ??= (await link.api.get<{ role: Role }>('/api/whoami')).role;
    const context: Context = {
      link,
      segments,
      query: Object.fromEntries(new URLSearchParams(this.path.split('?')[1])),
      operator: this.keyRole === 'operator',
      get: (path, query) => link.api.get(withQuery(`/api/archive/${path}`, query)),
      reload: () => void this.load(),
    };
    const view = SECTIONS.find(({ name }) => name === segments[0])?.views[segments.length - 1];
    return view ? view(context) : notice(NO_PAGE);
  }
}

const notice = (message: Wording) => () => html`<p class="notice bad" role="alert">${t(message)}</p>`;
