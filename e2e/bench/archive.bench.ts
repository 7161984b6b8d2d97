// Fills the archive, then times its mending and each page's query.
// 12,000 games on both databases; with --large, 120,000 on a PostgreSQL server. --embedded or --server picks one
// database, and --games=N another size.
import { CHOSEN_DATABASES } from '@dcdl/testing';
import { archiveOf, withSql } from '../archive.fixture.js';
import { DATABASES, startServer } from '../support/server.js';
import { fill, simulateGames } from './archive/fill.js';
import { line } from './archive/line.js';
import { timeMending } from './archive/mending.js';
import { queriesFor } from './archive/queries.js';
import { percentile } from './statistics.js';

const large = process.argv.includes('--large');
const GAMES = Number(/--games=(\d+)/.exec(process.argv.join())?.[1] ?? (large ? 120_000 : 12_000));
const BUDGET_MS = large ? 250 : 50;
/** With fewer, two stalls of the machine would decide the 95th percentile. */
const TURNS = 200;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function timeQueries(archive) {
  line(`\nQuery over HTTP, ms (budget: p95 within ${BUDGET_MS})`, 'p50', 'p95');
  for (const [name, query] of Object.entries(await queriesFor(archive))) {
    const times = [];
    for (let turn = 0; turn <= TURNS; turn++) times.push(await timed(() => archive.get(...query(turn))));
    const p95 = percentile(times.slice(1), 95);
    line(name, percentile(times.slice(1), 50), p95, p95 > BUDGET_MS ? 'over' : '');
  }
}

const simulated = simulateGames();
if (large && !DATABASES.includes('server')) throw new Error('--large needs PostgreSQL');

for (const database of large ? ['server'] : CHOSEN_DATABASES) {
  const server = await startServer({ database });
  try {
    const filling = await timed(() =>
      withSql(server, async (query) => {
        await fill(({ text, values }) => query(text, values), simulated, GAMES);
        // What autovacuum would have done over the years. The embedded database is analysed when it starts.
        if (database === 'server') await query('VACUUM ANALYZE');
        await query('CHECKPOINT');
      }),
    );
    console.log(
      `\n### ${GAMES.toLocaleString('en')} games, ${database} database (filled in ${Math.round(filling / 1000)} s)\n`,
    );
    await timeMending(server);
    await timeQueries(archiveOf(server));
  } finally {
    await server.stop();
  }
}
