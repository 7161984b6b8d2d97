import { replay } from '@dcdl/rules';
import { entriesIn } from '../../game-log/log-json.js';
import { rowsOf } from './game-rows.js';

/** What the archive should hold of each log, and the revision that this reflects. */
export const archiveRows = (logs: string[]) =>
  logs.map((log) => {
    const { state, revision } = replay(entriesIn(log));
    return { rows: rowsOf(state), revision };
  });
