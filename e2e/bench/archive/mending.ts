import { setTimeout as pause } from 'node:timers/promises';
import { archiveOf } from '../../archive.fixture.js';
import { nextMove } from '../../support/playing.js';
import { percentile } from '../statistics.js';
import { REGULAR } from './fill.js';
import { line } from './line.js';

const TURNS = 10;
const WARM_UP_MOVES = 30;
const COMMAND_GAP_MS = 25;

/** Removes, restores and replaces games of the longest career, while a studio plays. Each answers once the figures show it. */
export async function timeMending(server) {
  const archive = archiveOf(server);
  const games = (await archive.get('games', { contestant: await archive.idOf(REGULAR), limit: TURNS })).items;
  const sheets = await Promise.all(games.map(async ({ id }) => String(await archive.file(`games/${id}/sheet`))));
  const times = { 'Removing a game': [], 'Restoring it': [], 'Replacing it': [], 'A live command meanwhile': [] };
  async function timed(name, work) {
    const start = performance.now();
    await work();
    times[name].push(performance.now() - start);
  }

  const desk = await server.connect('console');
  for (let move = 0; move < WARM_UP_MOVES; move++) await desk.send(nextMove(desk.view));
  let mending = true;
  async function play() {
    for (; mending; await pause(COMMAND_GAP_MS)) {
      const move = nextMove(desk.view);
      await timed('A live command meanwhile', () => desk.send(move));
    }
  }
  async function mend() {
    for (const [index, { id, season }] of games.entries()) {
      await timed('Removing a game', () => server.api.delete(`/api/archive/games/${id}`));
      await timed('Restoring it', () => server.api.post(`/api/archive/games/${id}/restore`));
      await timed('Replacing it', async () => {
        const mended = sheets[index].replaceAll(`;${season};`, `;${season - 1};`);
        const { counts } = await archive.import(mended, { replace: true });
        if (counts.mended !== 1) throw new Error('the sheet replaced no game');
      });
    }
  }
  await Promise.all([play(), mend().finally(() => (mending = false))]);

  line('\nMending, ms (budget: 1,000, and 50 for a command)', 'p50', 'p99', 'worst');
  for (const [name, taken] of Object.entries(times))
    line(name, ...[50, 99, 100].map((rank) => percentile(taken, rank)));
}
