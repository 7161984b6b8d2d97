import type { GameView, LettersView, NumbersView, Prompt } from '@dcdl/protocol';
import { t, tile, tileRow } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';

export type BoardView = LettersView | NumbersView;

const USUAL_TILES = 6;

/** The style sheet sizes tiles from their number, so that a board of any format fits. */
export const fitting = (count: number): string => `--count: ${count}; --half: ${Math.ceil(count / 2)}`;

export const lettersDraw = (letters: string, count = letters.length): TemplateResult =>
  html`<div class="draw letters" .style=${fitting(count)}>${tileRow(letters, count)}</div>`;

const numbersDraw = (tiles: number[], target: number | null): TemplateResult =>
  html`<div class="draw numbers">${tileRow(tiles, tiles.length || USUAL_TILES)} ${tile(target, 'target')}</div>`;

export const boardDraw = (board: BoardView, game: GameView): TemplateResult =>
  board.kind === 'letters'
    ? lettersDraw(board.letters, game.rules.letters.count)
    : numbersDraw(board.tiles, board.target);

export const themeOf = (theme: string): TemplateResult => html`<p class="theme" dir="auto">${theme}</p>`;

/** A race's question, as the contestants see it. */
export function promptOf(prompt: Prompt): TemplateResult {
  switch (prompt.kind) {
    case 'duel-classic':
    case 'duel-nested':
      return html`${themeOf(prompt.theme)} ${lettersDraw(prompt.letters)}`;
    case 'duel-spelling':
      return themeOf(t({ fr: 'Épelez le mot annoncé', en: 'Spell the word that is read out' }));
    case 'duel-mental':
      return html`<p class="expression">${prompt.expression}</p>`;
    case 'sprint-letters':
      return lettersDraw(prompt.letters);
    case 'sprint-numbers':
      return numbersDraw(prompt.tiles, prompt.target);
  }
}
