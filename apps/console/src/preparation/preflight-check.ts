import type { Connected, EpisodeSummary, Preflight, PreflightCheck, Wording } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { TaskStatus } from '@lit/task';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { valueOf } from '../fields.js';
import { navigate } from '../navigation.js';
import { addressOf } from './addresses.js';
import { LoadingElement } from './loading-element.js';
import { startButtons } from './start-episode.js';

const REFRESH_MS = 2000;

const CHECKS: Record<PreflightCheck['id'], Wording> = {
  content: { fr: 'Contenu', en: 'Content' },
  contestants: { fr: 'Candidats', en: 'Contestants' },
  database: { fr: 'Base de données', en: 'Database' },
  studio: { fr: 'Plateau', en: 'Studio' },
  overlay: { fr: 'Habillage', en: 'Overlay' },
  'podium-a': { fr: 'Pupitre A', en: 'Podium A' },
  'podium-b': { fr: 'Pupitre B', en: 'Podium B' },
  host: { fr: 'Animateur', en: 'Host' },
  judge: { fr: 'Arbitre', en: 'Judge' },
};

const LEVELS: Record<PreflightCheck['level'], [tone: string, name: Wording]> = {
  ok: ['good', { fr: 'Prêt', en: 'Ready' }],
  warning: ['warn', { fr: 'À voir', en: 'Check' }],
  failed: ['bad', { fr: 'Manque', en: 'Failed' }],
};

interface Findings extends Preflight {
  episodes: EpisodeSummary[];
  episode: EpisodeSummary | undefined;
}

@customElement('dcdl-preflight-check')
export class PreflightCheckList extends LoadingElement<Findings> {
  /** An episode's id, `none`, or empty for the next one that is planned. */
  @property() episodeId = '';

  override connectedCallback(): void {
    super.connectedCallback();
    const timer = setInterval(() => this.loading.status === TaskStatus.PENDING || void this.reload(), REFRESH_MS);
    this.whileConnected(() => clearInterval(timer));
  }

  protected async fetch() {
    const { api, studio } = this.link;
    // With the database gone, the check itself must still be shown.
    const all = await api.call('GET /api/episodes').catch(() => []);
    const episodes = all.filter(({ status }) => status === 'planned');
    const episode = this.episodeId ? episodes.find(({ id }) => id === this.episodeId) : episodes[0];
    const preflight = await api.call('GET /api/studios/:studio/preflight', {
      params: { studio },
      query: { episode: episode?.id },
    });
    return { ...preflight, episodes, episode };
  }

  protected draw({ ready, checks, episodes, episode }: Findings) {
    return html`<div class="row">
        <label class="check"
          >${t({ fr: 'Émission', en: 'Episode' })}
          <select @change=${(event: Event) => navigate(addressOf('preflight', valueOf(event)), { replace: true })}>
            <option value="none">${t({ fr: 'Aucune', en: 'None' })}</option>
            ${episodes.map(({ id, title }) => html`<option value=${id} ?selected=${id === episode?.id}>${title}</option>`)}
          </select></label
        >
        <span class="grow"></span>
        ${episode ? startButtons(this.link, episode) : nothing}
      </div>
      <p class="notice ${ready ? 'good' : 'bad'}" role="status">
        ${t(ready ? { fr: 'Prêt à enregistrer.', en: 'Ready to record.' } : { fr: 'Pas prêt à enregistrer.', en: 'Not ready to record.' })}
      </p>
      <div class="card">
        <table class="checks">
          <tbody>
            ${checks.map(checkRow)}
          </tbody>
        </table>
      </div>`;
  }
}

function checkRow({ id, level, message, screens }: PreflightCheck) {
  const [tone, name] = LEVELS[level];
  return html`<tr data-check=${id} data-level=${level}>
    <th scope="row">${t(CHECKS[id])}</th>
    <td><span class="badge dot ${tone}">${t(name)}</span></td>
    <td>${t(message)}</td>
    <td class="numeric muted">${screens.map(screenLine)}</td>
  </tr>`;
}

function screenLine({ label, roundTrip, offset }: Connected) {
  const [trip, drift] = [roundTrip, offset].map((time) => (time === null ? '…' : `${Math.round(time)} ms`));
  return html`<p>
    <bdi>${label}</bdi>
    ${t({ fr: `aller-retour ${trip} · écart d’horloge ${drift}`, en: `round trip ${trip} · clock offset ${drift}` })}
  </p>`;
}
