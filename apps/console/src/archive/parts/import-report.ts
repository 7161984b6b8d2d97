import type { ImportReport, Points } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html, nothing, type TemplateResult } from 'lit';
import { day } from '../../dates.js';
import { figure, WORDS } from '../wording.js';
import { gameLink } from './game-table.js';

const ROW = { fr: 'Ligne', en: 'Row' };
const KNOWN = { fr: 'Déjà archivée', en: 'Already archived' };

const score = ({ a, b }: Points) => `${a} – ${b}`;

const andMore = (shown: number, count: number) =>
  count > shown
    ? html`<p class="muted">
        ${t({ fr: `… et ${figure(count - shown)} de plus`, en: `… and ${figure(count - shown)} more` })}
      </p>`
    : nothing;

export function importReport(report: ImportReport, store: () => void): TemplateResult {
  const { stored, encoding, counts, games, newContestants, differences, warnings } = report;
  const tally = [
    [
      stored ? { fr: 'Parties ajoutées', en: 'Games added' } : { fr: 'Parties à ajouter', en: 'Games to add' },
      counts.added,
    ],
    [{ fr: 'Coups', en: 'Rounds' }, counts.rounds],
    [{ fr: 'Nouveaux candidats', en: 'New contestants' }, counts.contestants],
    [{ fr: 'Parties déjà archivées', en: 'Games already archived' }, counts.known],
  ] as const;
  const verdict = () => {
    if (counts.added === 0)
      return html`<p class="notice" role="status">
        ${t({ fr: 'Rien à ajouter : tout est déjà dans les archives.', en: 'Nothing to add: it is all in the archive already.' })}
      </p>`;
    if (stored)
      return html`<p class="notice good" role="status">${t({ fr: 'Import terminé.', en: 'The import is done.' })}</p>`;
    return html`<div class="row notice">
      <span class="grow"
        >${t({ fr: 'Aperçu : rien n’est encore enregistré.', en: 'Preview: nothing is stored yet.' })}</span
      >
      <button type="button" class="primary" @click=${store}>
        ${t({ fr: 'Enregistrer dans les archives', en: 'Store in the archive' })}
      </button>
    </div>`;
  };
  const difference = ({ row, awarded, computed }: ImportReport['differences'][number]) =>
    html`<p>
      ${t(ROW)} ${row} · <b>${score(awarded)}</b>
      <span class="muted">(${t({ fr: 'l’ordinateur donnait', en: 'the computer gave' })} ${score(computed)})</span>
    </p>`;
  const aside = (title: string, content: unknown[], count: number) =>
    count > 0
      ? html`<section class="card stack">
          <h3>${title}</h3>
          <div>${content}</div>
          ${andMore(content.length, count)}
        </section>`
      : nothing;
  return html`${verdict()} ${warnings.map((warning) => html`<p class="notice warn">${t(warning)}</p>`)}
    ${encoding ? html`<p class="muted">${t({ fr: `Fichier lu en ${encoding}.`, en: `The file was read as ${encoding}.` })}</p>` : nothing}
    <dl class="archive-measures">
      ${tally.map(
        ([label, count]) =>
          html`<div class="card">
            <dt class="muted">${t(label)}</dt>
            <dd>${figure(count)}</dd>
          </div>`,
      )}
    </dl>
    <div class="archive-aside">
      <section class="card stack">${gamesTable(report)} ${andMore(games.length, counts.added + counts.known)}</section>
      <div class="stack">
        ${aside(t({ fr: 'Points du jour, conservés tels quels', en: 'Points of the day, kept as given' }), differences.map(difference), counts.differences)}
        ${aside(
          t(tally[2][0]),
          newContestants.map((name) => html`<bdi class="badge">${name}</bdi> `),
          counts.contestants,
        )}
      </div>
    </div>`;
}

function gamesTable({ games, stored }: ImportReport): TemplateResult {
  const row = (game: ImportReport['games'][number]) =>
    html`<tr>
      <td class="muted">${game.row}</td>
      <td class="nowrap">${stored || game.known ? gameLink(game, day(game.playedAt)) : day(game.playedAt)}</td>
      <td><bdi>${game.names.a}</bdi> – <bdi>${game.names.b}</bdi></td>
      <td class="nowrap">${score(game.total)}</td>
      <td>${game.rounds}</td>
      <td class="muted">${game.season}</td>
      <td class="muted">${game.format} ${game.known ? html`<span class="badge warn">${t(KNOWN)}</span>` : nothing}</td>
    </tr>`;
  const headings = [
    ROW,
    WORDS.date,
    WORDS.game,
    WORDS.score,
    { fr: 'Coups', en: 'Rounds' },
    WORDS.season,
    WORDS.format,
  ];
  return html`<table>
    <thead>
      <tr>
        ${headings.map((heading) => html`<th>${t(heading)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${games.map(row)}
    </tbody>
  </table>`;
}
