import type { AirLogEntry } from '@dcdl/protocol';
import { isOver, replay, replayPictures, viewGame } from '@dcdl/rules';
import { entriesIn } from '../../game-log/log-json.js';
import type { Standing } from './secrecy.js';

/** All that was recorded of a game. Its log stays JSON, for another thread to read. */
export interface Recording {
  log: string;
  airLog: AirLogEntry[];
}

export const operatorViewJson = (log: string) => JSON.stringify(viewGame(replay(entriesIn(log)), 'operator'));

export const picturesJson = ({ log, airLog }: Recording) => JSON.stringify(replayPictures(entriesIn(log), airLog));

export function gameStanding(log: string): Standing {
  const { state } = replay(entriesIn(log));
  const { studio, origin, episodeId } = state.setup;
  return { over: isOver(state), studio, origin, episodeId };
}
