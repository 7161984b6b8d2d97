import type { GameState } from '@dcdl/rules';
import { statement } from '../sql.js';
import { LOCK_CAREERS, recountCareers } from './careers.js';
import { rowsOf, statusOf } from './game-rows.js';
import type { GameRows } from './rows.js';
import { changeGame } from './writes.js';

/** What a command adds to its own transaction. Most add nothing, and a scored round one statement. */
export function projectGame(before: GameState | null, after: GameState) {
  if (before && archivesAlike(before, after)) return [];
  const old = before && rowsOf(before);
  const rows = rowsOf(after);
  const contestants = [rows.game.contestant_a, rows.game.contestant_b].filter((id) => id !== null);
  const careers = careerFacts(old) === careerFacts(rows) ? [] : [LOCK_CAREERS, recountCareers(contestants)];
  return [changeGame(old, rows), ...careers].map(statement);
}

function archivesAlike(before: GameState, after: GameState): boolean {
  return (
    before.rounds === after.rounds &&
    before.tieBreaks === after.tieBreaks &&
    before.corrections === after.corrections &&
    before.final?.solved === after.final?.solved &&
    statusOf(before.stage) === statusOf(after.stage)
  );
}

const careerFacts = (rows: GameRows | null) =>
  rows?.appearances.map(({ result, euros }) => `${result} ${euros}`).join() ?? '';
