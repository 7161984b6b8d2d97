import {
  DIFFICULTY_NAMES,
  ROUND_NAMES,
  type EpisodeSlot,
  type Prepared,
  type Prompt,
  type Question,
  type Wording,
} from '@dcdl/protocol';
import { t, tile, tileRow } from '@dcdl/ui';
import { html, nothing } from 'lit';

export const PARTS: [EpisodeSlot['part'][], Wording][] = [
  [['duel', 'spare'], { fr: 'Duels', en: 'Duels' }],
  [['sprint'], ROUND_NAMES.sprint],
  [['tie-break'], { fr: 'Questions subsidiaires', en: 'Tie-breaks' }],
  [['final'], ROUND_NAMES.final],
];

export function slotName({ part, rank, round, kinds }: EpisodeSlot): string {
  switch (part) {
    case 'duel':
      return t({ fr: `Coup ${round}`, en: `Round ${round}` });
    case 'spare':
      return t({ fr: 'En réserve', en: 'Spare' });
    case 'sprint':
      return `${t(ROUND_NAMES[kinds[0] === 'sprint-letters' ? 'letters' : 'numbers'])} ${rank}`;
    case 'tie-break':
      return `Question ${rank}`;
    case 'final':
      return t({ fr: `Tirage ${rank}`, en: `Draw ${rank}` });
  }
}

export function promptView(prompt: Prompt) {
  switch (prompt.kind) {
    case 'duel-classic':
    case 'duel-nested':
      return html`<div class="row">${tileRow(prompt.letters)} <bdi>${prompt.theme}</bdi></div>`;
    case 'duel-spelling':
      return html`<span class="muted">${t({ fr: 'Mot lu à voix haute', en: 'Word read aloud' })}</span>`;
    case 'duel-mental':
      return html`<span class="expression">${prompt.expression}</span>`;
    case 'sprint-letters':
      return tileRow(prompt.letters);
    case 'sprint-numbers':
      return html`<div class="row">${tileRow(prompt.tiles)} ${tile(prompt.target, 'target')}</div>`;
  }
}

export const solutionView = ({ solution }: Question) =>
  html`<span class="solution" translate="no">${solution.map((part) => html`<b>${part}</b> `)}</span>`;

/** A question in a few words, for a sentence. */
export function questionName({ prompt, solution }: Question): string {
  if (prompt.kind === 'duel-mental') return prompt.expression;
  return prompt.kind === 'sprint-numbers' ? `${prompt.tiles.join(' ')} → ${prompt.target}` : solution.join(', ');
}

export const preparedName = (prepared: Prepared): string =>
  prepared.type === 'draw' ? `${prepared.draw.letters} (${prepared.draw.word})` : questionName(prepared.question);

/** The kind, the prompt and the answer of what a slot holds, as three cells. */
export function preparedCells(prepared: Prepared) {
  if (prepared.type === 'draw') {
    const { letters, length, word } = prepared.draw;
    return html`<td class="kind muted">${length} ${t({ fr: 'lettres', en: 'letters' })}</td>
      <td>${tileRow(letters)}</td>
      <td><b translate="no">${word}</b></td>`;
  }
  const { question, difficulty } = prepared;
  return html`<td class="kind muted">
      ${question.prompt.kind.startsWith('duel') ? t(ROUND_NAMES[question.prompt.kind]) : nothing}
      ${difficulty ? html`<span class="badge">${t(DIFFICULTY_NAMES[difficulty.level])}</span>` : nothing}
    </td>
    <td>${promptView(question.prompt)}</td>
    <td>${solutionView(question)}</td>`;
}
