// From a command being sent to the new picture reaching an overlay, with durable commits.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { scratchFolder } from '../support/cli.js';
import { CHOSEN_DATABASES, newDatabase } from '../support/databases.js';
import { nextMove } from '../support/playing.js';
import { startServer } from '../support/server.js';
import { percentile } from './statistics.js';
import { watchStolenTime } from './stolen-time.js';

const CLIENTS = 50;
const STUDIOS = 20;
const GAP_MS = 8;
/** Each of the busy studios sends a command this often: some twenty times the pace of a show. */
const BUSY_GAP_MS = 250;
const BUSY_MOVES = 150;

async function openSocket(url) {
  const socket = new WebSocket(url);
  await once(socket, 'open');
  return socket;
}

/** When each listener got its next message, counted from just before `send`. */
async function arrivals(listeners, send) {
  const heard = listeners.map(
    (socket) => new Promise((resolve) => socket.once('message', () => resolve(performance.now()))),
  );
  const sentAt = performance.now();
  const [times] = await Promise.all([Promise.all(heard), send()]);
  return times.map((at) => at - sentAt);
}

/** A console and overlays. Each call of the result plays the next move of real `tv` games. */
async function studioOf(server, studio) {
  if (studio !== 'main') await server.api.post('/api/studios', { id: studio, name: studio });
  const desk = await server.connect('console', server.key, { studio });
  const overlays = [];
  while (overlays.length < CLIENTS - 1) {
    const socket = (await openSocket(`${server.url.replace('http', 'ws')}/ws`)).on('error', () => undefined);
    socket.send(JSON.stringify({ event: 'hello', data: { studio, screen: 'program' } }));
    await new Promise((resolve) =>
      socket.on('message', (message) => message.includes('"picture"') && resolve(socket.removeAllListeners('message'))),
    );
    overlays.push(socket);
  }
  return () => {
    const move = nextMove(desk.view);
    return arrivals(overlays, async () => {
      const outcome = await desk.send(move);
      if (!outcome.ok) throw new Error(outcome.message.en);
    });
  };
}

async function startFloor(database) {
  const own = database === 'server' ? await newDatabase() : null;
  const child = fork(new URL('./floor-server.mjs', import.meta.url), [own?.url ?? scratchFolder()]);
  const url = `ws://127.0.0.1:${(await once(child, 'message'))[0]}`;
  const [sender, listener] = [await openSocket(url), await openSocket(url)];
  return {
    hop: () => arrivals([listener], () => sender.send('{"type":"next"}')),
    async stop() {
      child.kill();
      await once(child, 'exit');
      await own?.drop();
    },
  };
}

const ms = (time) => Number(time.toFixed(2));
const summary = (times) => ({
  'median ms': ms(percentile(times, 50)),
  'p99 ms': ms(percentile(times, 99)),
  'worst ms': ms(percentile(times, 100)),
});

/** What `measure` gives, `count` times over at random intervals. */
async function atRandom(count, meanGap, measure) {
  const times = [];
  while (count-- > 0) times.push(...(await pause(2 * meanGap * Math.random()).then(measure)));
  return times;
}

for (const database of CHOSEN_DATABASES) {
  const [server, floor] = [await startServer({ database }), await startFloor(database)];
  const move = await studioOf(server, 'main');
  const stolen = watchStolenTime();
  const [moves, hops] = [[], []];
  // In turn, so that both meet the same disk and the same neighbours. The first two games warm up.
  for (let count = -300; count < 900; count++) {
    const played = await pause(GAP_MS).then(move);
    const [hop] = await pause(GAP_MS).then(floor.hop);
    if (count >= 0) [moves[count], hops[count]] = [played, hop];
  }

  const studios = [move];
  while (studios.length < STUDIOS) studios.push(await studioOf(server, `studio-${studios.length}`));
  // The floor goes on beside them: its worst time is the longest that the disk itself stalled.
  const [busyHops, ...busy] = await Promise.all([
    atRandom(BUSY_MOVES * 5, BUSY_GAP_MS / 5, floor.hop),
    ...studios.map((play) => atRandom(BUSY_MOVES, BUSY_GAP_MS, play)),
  ]);
  await Promise.all([floor.stop(), server.stop()]);

  const beside = (times) => ({ ...summary(times), '× floor': ms(percentile(times, 50) / percentile(hops, 50)) });
  console.log(`The ${database} database; the host stole ${stolen()} of the time`);
  console.table({
    'Floor: one bare commit and one bare hop': beside(hops),
    [`${CLIENTS} clients: the first overlay`]: beside(moves.map((times) => Math.min(...times))),
    [`${CLIENTS} clients: any overlay`]: beside(moves.flat()),
    [`${STUDIOS} studios of ${CLIENTS}: any overlay`]: summary(busy.flat()),
    'The floor beside them': summary(busyHops),
  });
}
