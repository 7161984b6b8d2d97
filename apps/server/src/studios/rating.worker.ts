import { rateDifficulty } from '@dcdl/numbo';
import { offerJobs } from '../runtime/job-thread.js';

const jobs = { rate: ({ tiles, target }: { tiles: number[]; target: number }) => rateDifficulty(tiles, target) };

export type RatingJobs = typeof jobs;

offerJobs(jobs);
