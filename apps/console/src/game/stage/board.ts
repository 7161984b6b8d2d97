import { DIFFICULTY_NAMES, ROUND_NAMES, SEATS, type GameView } from '@dcdl/protocol';
import { t, tile, tileRow } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { actionButton } from '../action-button.js';
import type { Desk } from '../desk/desk.js';
import { countFrom } from '../count-from.js';
import type { BoardView } from '../desk/rounds.js';
import { bestPanel } from './best.js';
import { claimCard } from './claim-card.js';
import { homeCard } from './home-card.js';
import { seatName } from './parts.js';

const USUAL_TILE_COUNT = 6;

export function difficultyBadge({ link }: Desk): TemplateResult | null {
  const difficulty = link.connection.view?.difficulty;
  if (!difficulty) return null;
  const percent = Math.round(difficulty.successRate * 100);
  const meaning = t({
    fr: `Numbo, qui cherche comme une personne, réussit ${percent} % de ses essais`,
    en: `Numbo, which searches as a person does, succeeds in ${percent}% of its tries`,
  });
  return html`<span
    class="badge ${DIFFICULTY_NAMES[difficulty.level].tone}"
    data-difficulty=${difficulty.level}
    title=${meaning}
    >${t(DIFFICULTY_NAMES[difficulty.level])} · ${percent} %</span
  >`;
}

function choice(desk: Desk, question: TemplateResult, values: number[]): TemplateResult {
  return html`<p>${question}</p>
    <div class="row">
      ${values.map((value) => html`<button type="button" class="digit" @click=${() => desk.act(`${value}`)}>${value}</button>`)}
    </div>`;
}

function drawing(desk: Desk, game: GameView, round: BoardView): TemplateResult {
  const { draw, minVowels, maxVowels } = game.rules.letters;
  const who = seatName(game, round.turn ?? round.lead);
  if (round.kind === 'numbers') {
    if (game.rules.play.style === 'studio')
      return html`<p>${t({ fr: 'Les plaques attendent le tirage.', en: 'The tiles are ready to be drawn.' })}</p>`;
    return choice(desk, t({ fr: html`${who}, quelle série ?`, en: html`${who}, which series?` }), countFrom(1, 4));
  }
  if (draw === 'vowel-count') {
    return choice(
      desk,
      t({ fr: html`${who}, combien de voyelles ?`, en: html`${who}, how many vowels?` }),
      countFrom(minVowels, maxVowels),
    );
  }
  return html`<p>${t({ fr: html`${who}, voyelle ou consonne ?`, en: html`${who}, vowel or consonant?` })}</p>
    <div class="row">
      ${actionButton(desk, 'vowel', { classes: 'large' })} ${actionButton(desk, 'consonant', { classes: 'large' })}
    </div>`;
}

export function board(desk: Desk, game: GameView, round: BoardView): TemplateResult {
  const card = game.rules.play.style === 'home' ? homeCard : claimCard;
  return html`<header>
      <h2><span class="muted">${round.number} / ${game.roundCount}</span> ${t(ROUND_NAMES[round.kind])}</h2>
      ${difficultyBadge(desk)}
      <span class="grow"></span>
      ${actionButton(desk, 'type-draw', { classes: 'small quiet' })}
      ${actionButton(desk, 'redraw', { classes: 'small quiet' })}
    </header>
    <div class="draw">
      ${
        round.kind === 'letters'
          ? tileRow(round.letters, game.rules.letters.count)
          : [tileRow(round.tiles, round.tiles.length || USUAL_TILE_COUNT), tile(round.target, 'target')]
      }
    </div>
    ${
      round.phase === 'drawing'
        ? html`<div class="choice">${drawing(desk, game, round)}</div>`
        : html`${bestPanel(desk, round)}
            <div class="seats">${SEATS.map((seat) => card(desk, game, round, seat))}</div>`
    }`;
}
