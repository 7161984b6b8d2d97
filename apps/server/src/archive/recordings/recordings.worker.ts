import { isOver, replay, replayPictures, viewGame } from '@dcdl/rules';
import { entriesIn } from '../../games/log-json.js';
import { offerJobs } from '../../runtime/job-thread.js';
import type { Recording } from './recordings.js';

const jobs = {
  view: (log: string) => JSON.stringify(viewGame(replay(entriesIn(log)), 'operator')),
  /** Not even the operator may know the draws to come. */
  isSecret(log: string) {
    const { state } = replay(entriesIn(log));
    return !isOver(state) && state.setup.origin !== 'rehearsal';
  },
  pictures: ({ log, airLog }: Recording) => JSON.stringify(replayPictures(entriesIn(log), airLog)),
};

export type RecordingJobs = typeof jobs;

offerJobs(jobs);
