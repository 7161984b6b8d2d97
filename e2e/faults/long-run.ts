// `npm run faults`: the long run of the fault tests, with the times that the tests do not judge.
import { parseArgs } from 'node:util';
import { percentile } from '../bench/statistics.js';
import { playMoves } from '../support/playing.js';
import { DATABASES, hasPostgres, startServer } from '../support/server.js';
import { killRun } from './kill-run.js';
import { behindProxy, slowOverlay, timeOf } from './links.js';
import { startPair } from './pair.js';

const options = {
  kills: { type: 'string', default: '200' },
  seed: { type: 'string', default: '1' },
  database: { type: 'string' },
  repeats: { type: 'string', default: '5' },
};
const { values } = parseArgs({ options });
const spread = (times) => `median ${percentile(times, 50).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`;

async function repeated(label, measure) {
  const times = [];
  for (let repeat = 0; repeat < Number(values.repeats); repeat++) times.push(await measure(repeat));
  if (times.length > 0) console.log(`${label}: ${spread(times)}`);
}

for (const database of values.database ? [values.database] : DATABASES) {
  const onKill = (kill) =>
    process.stderr.isTTY && process.stderr.write(`\r${database}: kill ${kill} of ${values.kills}\x1b[K\r`);
  const { ready, right, games, commands, resent, clocks } = await killRun({
    database,
    kills: Number(values.kills),
    seed: values.seed,
    onKill,
  });
  console.log(
    `${database}: ${ready.length} kills, ${games} games, ${commands} commands (${resent} sent again), ${clocks} running clocks: none lost, none twice`,
  );
  console.log(`  from launch to ready: ${spread(ready)}\n  from ready to every page right: ${spread(right)}`);
}

const server = await startServer();
await playMoves(server, 5);
for (const [who, notices] of [
  ['page', 'pageNotices'],
  ['server', 'serverNotices'],
]) {
  await repeated(`A silent stall, noticed by the ${who}`, async (repeat) => {
    const link = await behindProxy(server, `${who}-${repeat}`);
    const time = await timeOf(() => Promise.all([link[notices](), link.proxy.stall()]), 1500 + 190 * repeat);
    server.disconnectAll();
    link.proxy.close();
    return time;
  });
}
await repeated('An overlay that stops reading, dropped', async () => {
  const { dropped } = await slowOverlay(server, await server.connect('console'));
  return timeOf(() => dropped);
});
await server.stop();

if (hasPostgres) {
  const pair = await startPair();
  await playMoves(pair.servers[0], 60);
  for (const signal of ['SIGKILL', 'SIGSTOP']) {
    await repeated(`From ${signal} of the active server to every page on the standby`, async (repeat) => {
      const [active, standby] = pair.servers;
      const time = await timeOf(
        () => Promise.all([pair.movedTo(standby), active.process.kill(signal)]),
        1500 + 190 * repeat,
      );
      await active.kill();
      await active.start();
      pair.servers.reverse();
      return time;
    });
  }
  await pair.stop();
}
