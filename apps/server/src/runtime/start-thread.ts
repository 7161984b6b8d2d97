import { Worker } from 'node:worker_threads';
import { installedPath } from '@dcdl/files';

const built = (name: string) => installedPath(`dist/server/${name}.worker.js`);

/** Small buffers share their memory, and cost little to copy. */
const ownMemory = ({ buffer, byteLength }: Uint8Array) =>
  buffer instanceof ArrayBuffer && buffer.byteLength === byteLength ? [buffer] : [];

/** Runs a `NAME.worker.ts` in the background. The bytes `handedOver` are not copied, and are lost to this thread. */
export const startThread = (name: string, workerData?: unknown, handedOver: Uint8Array[] = []): Worker =>
  new Worker(built('background'), { argv: [built(name)], workerData, transferList: handedOver.flatMap(ownMemory) });
