import type { ImportReport, SheetChange, Wording } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html, nothing } from 'lit';
import { day } from '../../dates.js';
import { WORDS } from '../wording.js';
import { gameLink } from './game-table.js';

/** By a column's name, less its seat. */
const COLUMNS: Record<string, Wording> = {
  date: WORDS.date,
  season: WORDS.season,
  format: WORDS.format,
  name: WORDS.contestant,
  draw: WORDS.draw,
  game_status: { fr: 'État', en: 'Status' },
  kind: { fr: 'Ligne', en: 'Row' },
  target: { fr: 'Cible', en: 'Target' },
  lead: { fr: 'Main', en: 'Lead' },
  claim: { fr: 'Annonce', en: 'Announcement' },
  answer: { fr: 'Réponse', en: 'Answer' },
  verdict: { fr: 'Décision', en: 'Verdict' },
  awarded: { fr: 'Points', en: 'Points' },
  theme: { fr: 'Thème', en: 'Theme' },
  question_kind: { fr: 'Type de question', en: 'Kind of question' },
  reason: { fr: 'Motif', en: 'Reason' },
  by: { fr: 'Par', en: 'By' },
};

const VERDICTS: Record<string, Wording> = {
  accepted: { fr: 'accepté', en: 'accepted' },
  rejected: { fr: 'refusé', en: 'rejected' },
};

function change({ round, column, was, now }: SheetChange) {
  const [, name = column, seat = ''] = /^(.+)_([ab])$/.exec(column) ?? [];
  const shown = (value: string) => {
    const verdict = name === 'verdict' && VERDICTS[value];
    return verdict ? t(verdict) : name === 'date' ? day(value) : value || '–';
  };
  return html`<li>
    <span class="muted"
      >${round === null ? '' : `${t(WORDS.round)} ${round} · `}${t(COLUMNS[name] ?? { fr: name, en: name })}
      ${seat.toUpperCase()}</span
    >
    <span
      ><s class="muted"><bdi>${shown(was)}</bdi></s> → <b><bdi>${shown(now)}</bdi></b></span
    >
  </li>`;
}

/** What differs between a file's games and the archived ones that they mend. */
export function mendedGames({ games }: ImportReport) {
  const mended = games.flatMap(({ mends, ...game }) => (mends ? [{ ...game, mends }] : []));
  if (mended.length === 0) return nothing;
  const entry = ({ names, playedAt, total, mends }: (typeof mended)[number]) =>
    html`<div>
      <p>
        ${gameLink(mends, html`${day(playedAt)} · <bdi>${names.a}</bdi> – <bdi>${names.b}</bdi>`)} ·
        ${mends.total.a === total.a && mends.total.b === total.b ? nothing : html`<s class="muted">${mends.total.a} – ${mends.total.b}</s> →`}
        <b>${total.a} – ${total.b}</b>
      </p>
      <ul class="archive-changes">
        ${mends.changes.map(change)}
      </ul>
    </div>`;
  return html`<section class="card stack">
    <h3>${t({ fr: 'Ce qui diffère des archives', en: 'What differs from the archive' })}</h3>
    <div class="columns">${mended.map(entry)}</div>
  </section>`;
}
