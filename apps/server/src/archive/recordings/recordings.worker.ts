import { isOver, replay, replayPictures, viewGame } from '@dcdl/rules';
import { entriesIn } from '../../games/log-json.js';
import { offerJobs } from '../../runtime/job-thread.js';
import type { Recording } from './recordings.js';
import type { Standing } from './secrecy.js';

const jobs = {
  view: (log: string) => JSON.stringify(viewGame(replay(entriesIn(log)), 'operator')),
  standing(log: string): Standing {
    const { state } = replay(entriesIn(log));
    const { studio, origin, episodeId } = state.setup;
    return { over: isOver(state), studio, origin, episodeId };
  },
  pictures: ({ log, airLog }: Recording) => JSON.stringify(replayPictures(entriesIn(log), airLog)),
};

export type RecordingJobs = typeof jobs;

offerJobs(jobs);
