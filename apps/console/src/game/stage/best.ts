import type { LettersBest, NumbersBest, Step } from '@dcdl/protocol';
import { formatSteps } from '@dcdl/solver';
import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { actionButton } from '../action-button.js';
import type { Desk } from '../desk/desk.js';
import type { BoardView } from '../desk/rounds.js';
import { secrecyBadge } from './parts.js';

const WORDS_SHOWN = 6;

export const stepList = (steps: readonly Step[]): TemplateResult =>
  html`<span class="listed">${steps.map((step) => html`<span>${formatSteps([step])}</span> `)}</span>`;

export const letterCount = (length: number): string => t({ fr: `${length} lettres`, en: `${length} letters` });

export function distanceText(distance: number): string {
  return t(
    distance === 0
      ? { fr: 'le compte est bon', en: 'le compte est bon' }
      : { fr: `écart de ${distance}`, en: `${distance} away` },
  );
}

function bestWords({ length, words, offensive }: LettersBest): TemplateResult {
  if (length === 0) return html`<strong>${t({ fr: 'Aucun mot', en: 'No word' })}</strong>`;
  return html`<strong>${letterCount(length)}</strong>
    <span class="listed" lang="fr">
      ${words.slice(0, WORDS_SHOWN).map((word) => html`<span>${word}</span> `)}
      ${words.length > WORDS_SHOWN ? html`<span class="muted">+${words.length - WORDS_SHOWN}</span>` : null}
    </span>
    ${
      offensive
        ? html`<p class="offensive warn" role="alert">
            ⚠
            ${t({
              fr: 'Seuls des mots injurieux ont cette longueur : Espace ne les révélera pas.',
              en: 'Only offensive words have this length: Space will not reveal them.',
            })}
          </p>`
        : null
    }`;
}

function bestResult({ best, distance, steps }: NumbersBest): TemplateResult {
  return html`<strong>${best} <span class=${distance ? 'warn' : 'good'}>${distanceText(distance)}</span></strong>
    ${stepList(steps)}`;
}

export function bestPanel(desk: Desk, round: BoardView): TemplateResult {
  const best = round.kind === 'letters' ? round.best && bestWords(round.best) : round.best && bestResult(round.best);
  return html`<div class="solution">
    <header>
      <h3 class="eyebrow">${t({ fr: 'Solution de l’ordinateur', en: 'The computer’s best' })}</h3>
      ${secrecyBadge(desk, round.bestRevealed)}
      <span class="grow"></span>
      ${actionButton(desk, 'insights', { classes: 'small quiet' })}
    </header>
    <div class="answer" data-best>${best}</div>
  </div>`;
}
