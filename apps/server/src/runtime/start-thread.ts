import { Worker } from 'node:worker_threads';
import { installedPath } from '@dcdl/files';

export const startThread = (name: string): Worker => new Worker(installedPath(`dist/server/${name}.worker.js`));
