import { clockOf, type AirLogEntry, type LogEntry, type Picture, type Replay } from '@dcdl/protocol';
import { evolve, replay } from '../game.js';
import { asPlayed } from '../mending/amendments.js';
import { INITIAL_AIR, previewOf, programOf } from './air.js';
import { isNote } from './notes.js';

const isSameClock = (one: Picture, other?: Picture) =>
  JSON.stringify(clockOf(one.game)) === JSON.stringify(clockOf(other?.game ?? null));

/** Every picture that program showed during a game. `airLog` may begin with the last entry made before the game. */
export function replayPictures(log: readonly LogEntry[], airLog: readonly AirLogEntry[]): Replay {
  let game = replay(log.slice(0, 1));
  const startedAt = game.at;
  let air = airLog.filter(({ at }) => at <= startedAt).at(-1)?.state ?? INITIAL_AIR;
  const shown = () => ({
    round: game.state.round?.number ?? null,
    picture: programOf(air, previewOf(air, game), game),
  });

  const changes = airLog.filter(({ at, command }) => at > startedAt && !isNote({ type: command }));
  const pictures = [{ ...shown(), picture: { ...shown().picture, at: startedAt } }];
  for (const change of [...asPlayed(log).slice(1), ...changes].sort((one, other) => one.at - other.at)) {
    if ('events' in change) game = evolve(game, change);
    else air = change.state;
    const { round, picture } = shown();
    if (!air.held || !('events' in change)) pictures.push({ round, picture });
    else if (!isSameClock(picture, pictures.at(-1)?.picture))
      pictures.push({ round, picture: { ...picture, at: change.at } });
  }
  return pictures;
}
