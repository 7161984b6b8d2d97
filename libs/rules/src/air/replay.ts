import type { AirLogEntry, LogEntry, Replay } from '@dcdl/protocol';
import { evolve, replay } from '../game.js';
import { INITIAL_AIR, previewOf, programOf } from './air.js';

/** Every picture that program showed during a game. `airLog` may begin with the last entry made before the game. */
export function replayPictures(log: readonly LogEntry[], airLog: readonly AirLogEntry[]): Replay {
  let game = replay(log.slice(0, 1));
  const startedAt = game.at;
  let air = airLog.filter(({ at }) => at <= startedAt).at(-1)?.state ?? INITIAL_AIR;
  const shown = () => ({ round: game.state.round?.number ?? null, picture: programOf(air, previewOf(air, game)) });

  const pictures = [{ ...shown(), picture: { ...shown().picture, at: startedAt } }];
  for (const change of [...log.slice(1), ...airLog.filter(({ at }) => at > startedAt)].sort(
    (one, other) => one.at - other.at,
  )) {
    if ('events' in change) game = evolve(game, change);
    else air = change.state;
    if (!air.held || !('events' in change)) pictures.push(shown());
  }
  return pictures;
}
