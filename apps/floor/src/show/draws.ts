import type { GameView, Prompt } from '@dcdl/protocol';
import type { BoardView } from '@dcdl/ui';
import type { TemplateResult } from 'lit';
import { boardKind, questionKind } from '../kinds/registry.js';

export const boardDraw = (board: BoardView, game: GameView): TemplateResult => boardKind(board).draw(board, game.rules);

/** A race's question, as the contestants see it. */
export const promptOf = (prompt: Prompt): TemplateResult => questionKind(prompt.kind).show(prompt);
