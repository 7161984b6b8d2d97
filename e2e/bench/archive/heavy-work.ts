import { setTimeout } from 'node:timers/promises';
import { percentile } from '../statistics.js';
import { watchStolenTime } from '../stolen-time.js';
import type { Errands } from './errands.js';
import { line } from './line.js';
import { heldUp, timeCommandsDuring } from './live-game.js';
import { startResearcher } from './researcher.js';

const AT_REST = 'at rest';
const FRAME_MS = 20;
const RESTING_MS = 8000;
/** A delay that the work causes comes back in each run; a stall of the machine comes at random, at rest too. */
const RUNS = 5;

type Runs = Awaited<ReturnType<typeof timeCommandsDuring>>[];

/** Plays live games during each kind of heavy work, and prints how long their commands were held up. */
export async function timeHeavyWork(server, repeated: Errands, onceEach: Errands) {
  const stolen = watchStolenTime();
  const researcher = startResearcher(server);
  const runsOf: Record<string, Runs> = {};

  async function time(name: string, work: () => Promise<void>) {
    globalThis.gc?.();
    (runsOf[name] ??= []).push(await timeCommandsDuring(server, work));
  }

  try {
    for (const errands of [...Array<Errands>(RUNS).fill(repeated), onceEach]) {
      await time(AT_REST, () => setTimeout(RESTING_MS));
      for (const [name, prepare] of Object.entries(errands)) {
        const errand = prepare();
        await time(name, () => researcher.run(errand));
      }
    }
  } finally {
    await researcher.stop();
  }
  printDelays(runsOf);
  console.log(`The host stole ${stolen()} of the time.`);
}

function printDelays(runsOf: Record<string, Runs>): void {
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
}
