import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** Each reader takes the next request until the time is up, and at least one. A request with a file is a POST. */
export interface Errand {
  requests: { path: string; file?: Blob }[];
  readers?: number;
  forMs?: number;
}

/** Makes heavy requests from another thread, so that their answers weigh on no console's heap. */
export function startResearcher({ url, key }) {
  const worker = new Worker(new URL('researcher.worker.mjs', import.meta.url), {
    workerData: { url, key },
    execArgv: [],
  });
  return {
    async run(errand: Errand): Promise<void> {
      worker.postMessage(errand);
      await once(worker, 'message');
    },
    stop: () => worker.terminate(),
  };
}
