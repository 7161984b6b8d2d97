import { setTimeout } from 'node:timers/promises';
import { csvText, SHEET_COLUMNS, sheetRows } from '@dcdl/sheets';
import { archiveOf } from '../../archive.fixture.js';
import { percentile } from '../statistics.js';
import { watchStolenTime } from '../stolen-time.js';
import { history, type Simulated } from './fill.js';
import { line } from './line.js';
import { heldUp, timeCommandsDuring } from './live-game.js';

const AT_REST = 'at rest';
const FRAME_MS = 20;
const SEARCHING_MS = 5000;
const RESTING_MS = 8000;
const IMPORTED_GAMES = 500;
/** A delay that the work causes comes back in each run; a stall of the machine comes at random, at rest too. */
const RUNS = 5;

const sheetOf = (simulated: Simulated, label: string) =>
  csvText({
    columns: SHEET_COLUMNS,
    rows: [...history(simulated, IMPORTED_GAMES, label)].flatMap(({ state }) => sheetRows(state)),
  });

function jobsOf(server, sheet: string, exportedFrom: string) {
  const archive = archiveOf(server);
  const download = async (type: string) =>
    (
      await server.api.request('GET', `/api/archive/sheets?origin=studio&from=${exportedFrom}&type=${type}`)
    ).body.pipeTo(new WritableStream());
  const searchFar = async () => {
    for (const until = performance.now() + SEARCHING_MS; performance.now() < until;)
      await archive.get('rounds', { kind: 'numbers', length: 7 });
  };
  return {
    [AT_REST]: () => setTimeout(RESTING_MS),
    'three readers searching in vain': () => Promise.all([searchFar(), searchFar(), searchFar()]),
    [`an import of ${IMPORTED_GAMES} games`]: () => archive.import(sheet),
    'a CSV export of about 1,000 games': () => download('csv'),
    'the same as XLSX': () => download('xlsx'),
  };
}

/** Plays live games during each kind of heavy work, and prints how long their commands were held up. */
export async function timeHeavyWork(server, simulated: Simulated, exportedFrom: string) {
  const stolen = watchStolenTime();
  const runsOf: Record<string, Awaited<ReturnType<typeof timeCommandsDuring>>[]> = {};
  for (let run = 0; run < RUNS; run++) {
    for (const [name, job] of Object.entries(jobsOf(server, sheetOf(simulated, `N${run}-`), exportedFrom))) {
      globalThis.gc?.();
      (runsOf[name] ??= []).push(await timeCommandsDuring(server, job));
    }
  }
  const idle = runsOf[AT_REST].flatMap((run) => run.times);
  line(`\nCommands held up, ms (goal: ${FRAME_MS} at most)`, 'p95', 'p99', 'over', 'seconds', '  worst of each run');
  for (const [name, runs] of Object.entries(runsOf)) {
    const delaysByRun = runs.map((run) => heldUp(run.times, idle));
    const delays = delaysByRun.flat();
    const seconds = runs.map((run) => run.seconds);
    line(
      name,
      percentile(delays, 95),
      percentile(delays, 99),
      `${delays.filter((delay) => delay > FRAME_MS).length}/${delays.length}`,
      percentile(seconds, 50),
      ...delaysByRun.map((ofRun) => Math.max(...ofRun)),
    );
  }
  console.log(`The host stole ${stolen()} of the time.`);
}
