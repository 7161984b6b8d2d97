import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { installedPath } from '@dcdl/files';
import { Refused } from '../../http/refused.js';
import type { Progress } from '../jobs.js';
import type { Assignment, Finding, PackedGame } from './score-sheets.worker.js';

/** Reads and scores a whole file on another thread, before anything is stored. */
export async function readGames(assignment: Assignment, progress: Progress): Promise<PackedGame[]> {
  progress('reading', 0, 0);
  const worker = new Worker(installedPath('dist/server/score-sheets.worker.js'), { workerData: assignment });
  const games: PackedGame[] = [];
  try {
    for await (const [finding] of on(worker, 'message') as AsyncIterable<[Finding]>) {
      if ('refusal' in finding) throw new Refused(400, finding.refusal.reason, finding.refusal.message);
      progress('reading', games.push(finding.game), finding.total);
      if (games.length === finding.total) break;
    }
    return games;
  } finally {
    await worker.terminate();
  }
}
