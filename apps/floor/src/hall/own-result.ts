import type { HallScene, KnockoutGame, MarkedEntry, OwnView } from '@dcdl/protocol';
import { stakeOfGame, t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { problemParts } from '../kinds/registry.js';
import { lines } from '../parts/lines.js';
import { topCard } from './top-card.js';

export const answerLines = (answer: string): TemplateResult =>
  answer ? lines(answer.split(';')) : html`<p class="muted">${t({ fr: 'Pas de réponse', en: 'No answer' })}</p>`;

function verdictCard(marked: MarkedEntry | null): TemplateResult {
  const { answer = '', points = 0, accepted, top, fault } = marked ?? {};
  const byJudge = { fr: 'Accepté par le juge', en: 'Accepted by the judge' };
  const verdict = accepted ? (fault ? byJudge : { fr: 'Accepté', en: 'Accepted' }) : fault?.message;
  return html`<div class="card own-answer">
    <h2>
      ${t({ fr: 'Votre réponse', en: 'Your answer' })}
      <span class="points ${points > 0 ? 'won' : ''}" data-points>+${points}</span>
      ${top ? html`<span class="warn">Top</span>` : null}
    </h2>
    ${answerLines(answer)} ${verdict && html`<p class=${accepted ? 'good' : 'bad'} data-verdict>${t(verdict)}</p>`}
  </div>`;
}

export function ownResult({ result }: HallScene, own: OwnView): TemplateResult | null {
  if (!result || own.result?.draw !== result.draw.id) return null;
  return html`<div class="recap">
    ${problemParts(result.draw.problem).shown} ${verdictCard(own.result.marked)} ${topCard(result)}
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
      ${total} points · ${tops} top${t({ fr: tops > 1, en: tops !== 1 }) ? 's' : ''} ·
      ${t({ fr: `${percent} % du top`, en: `${percent}% of the top` })}
    </p>
  </div>`;
}
