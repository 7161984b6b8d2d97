import { Worker } from 'node:worker_threads';
import { installedPath } from '@dcdl/files';

const built = (name: string) => installedPath(`dist/server/${name}.worker.js`);

/** Runs a `NAME.worker.ts` in the background. */
export const startThread = (name: string, workerData?: unknown): Worker =>
  new Worker(built('background'), { argv: [built(name)], workerData });
