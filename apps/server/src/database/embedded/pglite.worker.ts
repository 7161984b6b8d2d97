// The embedded database's thread. It speaks PostgreSQL's protocol on each port that it is sent, and stops on null.
import { on } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { openPGlite } from './durable-pglite.js';
import { postBytes } from './port-socket.js';

const parent = parentPort as MessagePort;
const pglite = await openPGlite(workerData as string);
parent.postMessage('open');

async function answer(port: MessagePort, request: Uint8Array): Promise<void> {
  const pieces: Uint8Array[] = [];
  try {
    await pglite.execProtocolRawStream(request, { syncToFs: false, onRawData: (bytes) => pieces.push(bytes.slice()) });
  } finally {
    // If PostgreSQL has stopped for good, these are its last words.
    postBytes(port, pieces);
  }
}

let current: MessagePort | undefined;
for await (const [port] of on(parent, 'message') as AsyncIterable<[MessagePort | null]>) {
  // PGlite has one session, so a connection takes it over from the last, and must find nothing left in it.
  if (current) {
    current.removeAllListeners('message').close();
    await pglite.exec('ROLLBACK');
    await pglite.exec('DISCARD ALL');
  }
  if (!port) break;
  current = port.on('message', (request: Uint8Array) => void answer(port, request));
}
await pglite.close();
process.exit();
