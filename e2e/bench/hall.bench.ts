// A hall on real sockets, beside a studio that plays on: 1,000 players on the embedded database, then 1,000 and 10,000
// through nginx and two player servers. `--players=N` sets the larger number.
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { FORMATS } from '@dcdl/rules';
import { CHOSEN_DATABASES, openHall } from '@dcdl/testing';
import { startPlayerServers } from '../support/player-servers.js';
import { nextMove } from '../support/playing.js';
import { startServer } from '../support/server.js';
import { percentile } from './statistics.js';

const MOST = Number(/--players=(\d+)/.exec(process.argv.join())?.[1] ?? 10_000);
const [DRAWS, SECONDS, COMMAND_GAP_MS] = [4, 7, 50];

const sum = (values) => values.reduce((all, value) => all + value, 0);
const residentKb = (pids) => sum(pids.map((pid) => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]))));
/** Linux counts in hundredths of a second. */
const cpuMs = (pids) =>
  10 * sum(pids.flatMap((pid) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15).map(Number)));
const spread = (times, middle = [50, 99, 100]) => middle.map((rank) => percentile(times, rank).toFixed(0)).join(' / ');

async function playStudio(server, isOn) {
  const desk = await server.connect('console');
  const times = [];
  for (; isOn(); await pause(COMMAND_GAP_MS)) {
    const [move, start] = [nextMove(desk.view), performance.now()];
    await desk.send(move);
    times.push(performance.now() - start);
  }
  return times;
}

async function playDraw(hall, ask) {
  const { draw } = (await hall.start()).scene;
  const acknowledged = await ask('play', draw);
  const gong = draw.clock.startedAt + draw.clock.length;
  await pause(gong + 20 - Date.now());
  const results = ask('results', draw.id);
  while ((await hall.view()).next !== 'reveal') await pause(10);
  const { scene } = await hall.send('next');
  const ranked = Date.now() - gong;
  const { at, counted } = await results;
  if (counted !== acknowledged.length || scene.result.entries !== counted)
    throw new Error('an entry was lost, or counted twice');
  return { acknowledged, ranked, told: at - gong };
}

async function measure(database, count) {
  const server = await startServer({ database });
  const front = database === 'server' ? await startPlayerServers(server.databaseUrl) : null;
  const crowd = fork(new URL('hall/phones.ts', import.meta.url));
  const ask = async (...task) => crowd.send(task) && (await once(crowd, 'message'))[0];
  try {
    const { letters, numbers } = FORMATS.tv;
    const format = {
      ...FORMATS.tv,
      id: 'brief',
      letters: { ...letters, seconds: SECONDS },
      numbers: { ...numbers, seconds: SECONDS },
    };
    mkdirSync(join(server.dataFolder, 'formats'), { recursive: true });
    writeFileSync(join(server.dataFolder, 'formats/brief.json'), JSON.stringify(format));
    const hall = await openHall(server, 'duplicate', { mostPlayers: count }, { format: 'brief' });
    const serving = front?.servers.map(({ pid }) => pid) ?? [server.process.pid];
    const [empty, start] = [residentKb(serving), performance.now()];
    const joined = await ask('join', { origin: front?.url ?? server.url, code: hall.code, count });
    const joining = (performance.now() - start) / 1000;

    const draws = [];
    const before = cpuMs(serving);
    const commands = playStudio(server, () => draws.length < DRAWS);
    while (draws.length < DRAWS) draws.push(await playDraw(hall, ask));
    const acknowledged = draws.flatMap((draw) => draw.acknowledged);
    return {
      Joined: `${joined} in ${joining.toFixed(1)} s`,
      'Entries counted': `${acknowledged.length} of ${DRAWS * count}`,
      'Entry acknowledged, ms (median / p99 / worst)': spread(acknowledged),
      'Gong to ranking, ms (median / worst)': spread(
        draws.map(({ ranked }) => ranked),
        [50, 100],
      ),
      'Gong to the last phone’s verdict, ms': spread(
        draws.map(({ told }) => told),
        [50, 100],
      ),
      'A studio’s command, ms (median / p99 / worst)': spread(await commands),
      'CPU of who serves phones, ms for a player and a draw': ((cpuMs(serving) - before) / DRAWS / count).toFixed(2),
      'Their growth in memory, kB for a player': ((residentKb(serving) - empty) / count).toFixed(0),
    };
  } finally {
    crowd.disconnect();
    await front?.stop();
    await server.stop();
  }
}

for (const [database, count] of [
  ['embedded', 1000],
  ['server', 1000],
  ['server', MOST],
]) {
  if (!CHOSEN_DATABASES.includes(database)) continue;
  console.log(`${count} players, ${database} database`);
  console.table(await measure(database, count));
}
