// Fills the archive, then times each page's query, start-up, and a live game's commands beside heavy work.
// 12,000 games on both databases; with --large, 120,000 on a PostgreSQL server. --embedded or --server picks one
// database, and --games=N another size.
import { spawnSync } from 'node:child_process';
import { lowerHelperThreads } from '../../apps/server/src/runtime/priorities.js';
import { archiveOf, withSql } from '../archive.fixture.js';
import { CHOSEN_DATABASES } from '../support/databases.js';
import { DATABASES, startServer } from '../support/server.js';
import { heaviestErrands, ordinaryErrands } from './archive/errands.js';
import { fill, simulateGames } from './archive/fill.js';
import { timeHeavyWork } from './archive/heavy-work.js';
import { line } from './archive/line.js';
import { timeCommands } from './archive/live-game.js';
import { questionsFor } from './archive/questions.js';
import { percentile } from './statistics.js';

const large = process.argv.includes('--large');
const USUAL_GAMES = 12_000;
const GAMES = Number(/--games=(\d+)/.exec(process.argv.join())?.[1] ?? (large ? 120_000 : USUAL_GAMES));
const QUERY_GOAL_MS = large ? 250 : 50;
/** With fewer, two stalls of the machine would decide the 95th percentile. */
const TURNS = 200;
const STARTS = 5;
const IDLE_COMMANDS = 450;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The servers take turns, so that a change in the machine's speed touches them alike. */
async function atRest(servers) {
  const measured = servers.map((server) => ({ server, starts: [], commands: [] }));
  for (let turn = 0; turn < STARTS; turn++) {
    for (const { server, starts } of measured) {
      await server.kill('SIGTERM');
      starts.push(await timed(server.start));
    }
  }
  for (const server of servers) await timeCommands(server, (count) => count < 100);
  for (let turn = 0; turn < 3; turn++)
    for (const { server, commands } of measured)
      commands.push(...(await timeCommands(server, (count) => count < IDLE_COMMANDS / 3)));
  return measured;
}

async function timeQuestions(archive) {
  line(`\nQuery over HTTP, ms (goal: p95 within ${QUERY_GOAL_MS})`, 'p50', 'p95');
  for (const [name, question] of Object.entries(await questionsFor(archive))) {
    const times = [];
    for (let turn = 0; turn <= TURNS; turn++) times.push(await timed(() => archive.get(...question(turn))));
    const p95 = percentile(times.slice(1), 95);
    line(name, percentile(times.slice(1), 50), p95, p95 > QUERY_GOAL_MS ? 'over' : '');
  }
}

// This process stands for consoles on other machines, so its own collections should not take the server's cores.
lowerHelperThreads();
const simulated = simulateGames();
if (large && !DATABASES.includes('server')) throw new Error('--large needs PostgreSQL');

for (const database of large ? ['server'] : CHOSEN_DATABASES) {
  const server = await startServer({ database });
  const emptyServer = await startServer({ database });
  try {
    const filling = await timed(() =>
      withSql(server, async (query) => {
        await fill(({ text, values }) => query(text, values), simulated, GAMES);
        // What autovacuum would have done over the years. The embedded database never gets it.
        if (database === 'server') await query('VACUUM ANALYZE');
        await query('CHECKPOINT');
      }),
    );
    // The system would otherwise write the filling out while commands are timed.
    spawnSync('sync');
    console.log(
      `\n### ${GAMES.toLocaleString('en')} games, ${database} database (filled in ${Math.round(filling / 1000)} s)\n`,
    );
    const [empty, full] = await atRest([emptyServer, server]);
    await emptyServer.kill();
    line('ms', 'empty', 'full');
    line(`start-up, median of ${STARTS}`, percentile(empty.starts, 50), percentile(full.starts, 50));
    for (const percent of [50, 95])
      line(
        `command, p${percent}`,
        ...[empty, full].map(({ commands }) =>
          percentile(
            commands.map(({ ms }) => ms),
            percent,
          ),
        ),
      );
    const archive = archiveOf(server);
    await timeQuestions(archive);
    const errands = await ordinaryErrands(archive, simulated, large ? '2024-07-20' : '2021-01-01');
    await timeHeavyWork(server, errands, GAMES > USUAL_GAMES ? {} : heaviestErrands(simulated));
  } finally {
    await Promise.all([server.stop(), emptyServer.stop()]);
  }
}
