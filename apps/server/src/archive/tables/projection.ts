import { SEATS, type Seat } from '@dcdl/protocol';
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
  const moved = SEATS.filter((seat) => careerFacts(old, seat) !== careerFacts(rows, seat));
  const contestants = moved.flatMap((seat) => rows.game[`contestant_${seat}`] ?? []);
  const careers = contestants.length > 0 ? [LOCK_CAREERS, recountCareers(contestants)] : [];
  return [changeGame(old, rows), ...careers].map(statement);
}

function archivesAlike(before: GameState, after: GameState): boolean {
  return (
    before.rounds === after.rounds &&
    before.tieBreaks === after.tieBreaks &&
    before.corrections === after.corrections &&
    before.final?.solved === after.final?.solved &&
    before.amendments === after.amendments &&
    statusOf(before) === statusOf(after)
  );
}

function careerFacts(rows: GameRows | null, seat: Seat): string | undefined {
  const appearance = rows?.appearances.find((row) => row.seat === seat);
  return appearance && `${appearance.result} ${appearance.euros}`;
}
