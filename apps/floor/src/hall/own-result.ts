import type { HallScene, KnockoutGame, MarkedEntry, OwnView, Problem } from '@dcdl/protocol';
import { counted, stakeOfGame, t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { problemParts } from '../kinds/registry.js';
import { lines } from '../parts/lines.js';
import { topCard } from './top-card.js';

export const answerLines = (answer: string): TemplateResult =>
  answer ? lines(answer.split(';')) : html`<p class="muted">${t({ fr: 'Pas de réponse', en: 'No answer' })}</p>`;

function verdictCard(problem: Problem, marked: MarkedEntry | null): TemplateResult {
  const { answer = '', points = 0, accepted, top, fault, value = null } = marked ?? {};
  const byJudge = { fr: 'Accepté par le juge', en: 'Accepted by the judge' };
  const verdict = accepted ? (fault ? byJudge : { fr: 'Accepté', en: 'Accepted' }) : fault?.message;
  const reason = accepted && value !== null ? problemParts(problem).achieved?.(value) : undefined;
  // A valid answer that scores nothing must not look as if it had.
  const tone = accepted ? (points > 0 ? 'good' : 'muted') : 'bad';
  return html`<div class="card own-answer">
    <h2>
      ${t({ fr: 'Votre réponse', en: 'Your answer' })}
      <span class="points ${points > 0 ? 'won' : ''}" data-points>+${points}</span>
      ${top ? html`<span class="warn">Top</span>` : null}
    </h2>
    ${answerLines(answer)}
    ${verdict && html`<p class=${tone} data-verdict>${t(verdict)}${reason && ` · ${reason}`}</p>`}
  </div>`;
}

export function ownResult({ result }: HallScene, own: OwnView): TemplateResult | null {
  if (!result || own.result?.draw !== result.draw.id) return null;
  return html`<div class="recap">
    ${problemParts(result.draw.problem).shown} ${verdictCard(result.draw.problem, own.result.marked)} ${topCard(result)}
  </div>`;
}

function tableCard(game: KnockoutGame, player: number): TemplateResult {
  const [mine, theirs] = game.a.number === player ? (['a', 'b'] as const) : (['b', 'a'] as const);
  const opponent = game[theirs];
  return html`<div class="card" data-table>
    <h2>
      ${opponent ? `Table ${game.table}` : t({ fr: 'Exempt à ce tour', en: 'A bye this round' })} ·
      ${t(stakeOfGame(game))}
    </h2>
    ${opponent && html`<p>${t({ fr: 'Vous', en: 'You' })} <strong>${game.points[mine]} – ${game.points[theirs]}</strong> <bdi>${opponent.name}</bdi></p>`}
  </div>`;
}

export function ownPlace(
  { ranked, worth, finished }: HallScene,
  { placing, game, number }: OwnView,
): TemplateResult | null {
  if (game && !finished) return tableCard(game, number);
  if (!placing || worth === 0) return null;
  const { rank, total, tops } = placing;
  const percent = Math.round((100 * total) / worth);
  return html`<div class="own-place">
    <p class="headline" data-rank>
      ${t({ fr: `${rank}${rank === 1 ? 'er' : 'e'} sur ${ranked}`, en: `Rank ${rank} of ${ranked}` })}
    </p>
    <p class="note" data-total>
      ${counted(total, 'point')} · ${counted(tops, 'top')} ·
      ${t({ fr: `${percent} % du top`, en: `${percent}% of the top` })}
    </p>
  </div>`;
}
