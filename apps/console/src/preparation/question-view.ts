import {
  DIFFICULTY_NAMES,
  ROUND_NAMES,
  type EpisodeSlot,
  type Prepared,
  type Prompt,
  type Question,
  type Wording,
} from '@dcdl/protocol';
import { t, tileRow } from '@dcdl/ui';
import { html, nothing } from 'lit';
import { isDuel, questionKind } from '../kinds/registry.js';

export const PARTS: [EpisodeSlot['part'][], Wording][] = [
  [['sesame'], ROUND_NAMES.sesame],
  [['duel', 'spare'], { fr: 'Duels', en: 'Duels' }],
  [['sprint'], ROUND_NAMES.sprint],
  [['tie-break'], { fr: 'Questions subsidiaires', en: 'Tie-breaks' }],
  [['final'], ROUND_NAMES.final],
];

export function itemName({ part, rank, round, kinds: [kind] }: EpisodeSlot): string {
  switch (part) {
    case 'sesame':
    case 'duel':
      return t({ fr: `Coup ${round}`, en: `Round ${round}` });
    case 'spare':
      return t({ fr: 'En réserve', en: 'Spare' });
    case 'sprint':
      return `${t((kind && questionKind(kind).shortName) ?? ROUND_NAMES[part])} ${rank}`;
    case 'tie-break':
      return `Question ${rank}`;
    case 'final':
      return t({ fr: `Tirage ${rank}`, en: `Draw ${rank}` });
  }
}

export const promptView = (prompt: Prompt) => questionKind(prompt.kind).inList(prompt);

export const solutionView = ({ solution }: Question) =>
  html`<span class="solution" translate="no">${solution.map((part) => html`<b>${part}</b> `)}</span>`;

/** A question in a few words, for a sentence. */
export const questionName = ({ prompt, solution }: Question): string =>
  questionKind(prompt.kind).inSentence?.(prompt) ?? solution.join(', ');

export const preparedName = (prepared: Prepared): string =>
  prepared.type === 'draw' ? `${prepared.draw.letters} (${prepared.draw.word})` : questionName(prepared.question);

/** The kind, the prompt and the answer of what an item holds, as three cells. */
export function preparedCells(prepared: Prepared) {
  if (prepared.type === 'draw') {
    const { letters, length, word } = prepared.draw;
    return html`<td class="kind muted">${length} ${t({ fr: 'lettres', en: 'letters' })}</td>
      <td>${tileRow(letters)}</td>
      <td><b translate="no">${word}</b></td>`;
  }
  const { question, difficulty } = prepared;
  return html`<td class="kind muted">
      ${isDuel(question.prompt.kind) ? t(ROUND_NAMES[question.prompt.kind]) : nothing}
      ${difficulty ? html`<span class="badge">${t(DIFFICULTY_NAMES[difficulty.level])}</span>` : nothing}
    </td>
    <td>${promptView(question.prompt)}</td>
    <td>${solutionView(question)}</td>`;
}
