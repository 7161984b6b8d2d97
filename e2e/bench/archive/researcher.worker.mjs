import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';

const { url, key } = workerData;

// It stands for people at other machines. Only on Linux is a priority a thread's own.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

async function ask({ path, file }) {
  const response = await fetch(url + path, {
    method: file === undefined ? 'GET' : 'POST',
    headers: { authorization: `Bearer ${key}` },
    body: file,
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  await response.body.pipeTo(new WritableStream());
}

parentPort.on('message', async ({ requests, readers = 1, forMs = 0 }) => {
  const until = performance.now() + forMs;
  let next = 0;
  const read = async () => {
    do await ask(requests[next++ % requests.length]);
    while (performance.now() < until);
  };
  await Promise.all(Array.from({ length: readers }, read));
  parentPort.postMessage('done');
});
