import { randomUUID } from 'node:crypto';
import { forSeats, type Actor, type HallBoard } from '@dcdl/protocol';
import { hasResult, isFinal, refuse, totalOf, winnerOf, type HallState, type TableResult } from '@dcdl/rules';
import type { GameStore } from '../game-log/game-store.js';
import { orRefused } from '../http/outcome.js';
import { Refused } from '../runtime/refused.js';
import type { LiveStudio } from '../studios/live-studio.js';

const NO_FINAL = refuse('no-final', 'ce tour n’a pas de finale', 'this round has no final');
const UNFINISHED = refuse(
  'final-unfinished',
  'la finale n’est pas terminée dans le studio : terminez-la ou abandonnez-la',
  'the final is not over in the studio: finish or abandon it',
);

export const finalOn = ({ bracket }: HallBoard) => bracket.at(-1)?.find((game) => isFinal(game) && !game.winner);

/** It is filed with the rehearsals, which keeps it out of the television records. Gives the game's id. */
export async function startFinal(studio: LiveStudio, hall: HallState, board: HallBoard, actor: Actor): Promise<string> {
  const final = finalOn(board);
  if (!final) throw Refused.by(409, NO_FINAL);
  const contestants = forSeats((seat) => ({ name: final[seat]?.name ?? '' }));
  const id = randomUUID();
  const command = { type: 'start-game', format: hall.format.id, contestants, rehearsal: true } as const;
  orRefused(await studio.submit({ id, command }, actor));
  return id;
}

/** Null for a game that was abandoned, which leaves the final to its table. */
export async function resultOfFinal(store: GameStore, id: string): Promise<TableResult | null> {
  const { state } = await store.load(id);
  if (state.stage === 'abandoned') return null;
  if (!hasResult(state)) throw Refused.by(409, UNFINISHED);
  return { points: totalOf(state), winner: winnerOf(state) ?? 'a' };
}
