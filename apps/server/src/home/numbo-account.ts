import { describeThought, runNumbo, type Thought } from '@dcdl/numbo';
import type { Opponent } from '@dcdl/opponent';
import type { NumboAccount } from '@dcdl/protocol';
import type { WorkerPool } from '../workers/worker-pool.js';

const ONLOOKERS_BUDGET = 600;
const FIRST = 6;
const LAST = 9;

/** The run that gave the computer its answer; when there was none, a run of Numbo as an onlooker. */
export async function numboAccount(
  tiles: number[],
  target: number,
  opponent: Opponent | null,
  workers: WorkerPool,
): Promise<NumboAccount> {
  const played = opponent?.think(tiles, target, true);
  const { trace } = played ?? runNumbo(tiles, target, { budget: ONLOOKERS_BUDGET, trace: true });
  const beyond = trace.length - FIRST - LAST;
  const skipped = beyond > 1 ? beyond : 0;
  const worded = (thought: Thought) => ({ fr: describeThought(thought, 'fr'), en: describeThought(thought, 'en') });
  return {
    played: Boolean(played),
    difficulty: await workers.run('rateDraw', { tiles, target }),
    first: trace.slice(0, FIRST).map(worded),
    skipped,
    last: trace.slice(FIRST + skipped).map(worded),
  };
}
