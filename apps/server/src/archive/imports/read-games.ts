import { on } from 'node:events';
import type { StudioWords } from '@dcdl/solver';
import { Refused } from '../../http/refused.js';
import { startThread } from '../../runtime/start-thread.js';
import type { ArchiveDatabase } from '../archive-database.js';
import type { Progress } from '../jobs.js';
import { sql } from '../sql.js';
import type { Assignment, Finding, PackedGame } from './score-sheets.worker.js';

/** Reads and scores a whole file on another thread, before anything is stored. */
export async function readGames(
  database: ArchiveDatabase,
  given: Omit<Assignment, 'studioWords'>,
  progress: Progress,
): Promise<PackedGame[]> {
  progress('reading', 0, 0);
  const lists = await database.rows<StudioWords & { dictionary: string }>(sql`
    SELECT dictionary, coalesce(json_agg(word) FILTER (WHERE accepted), '[]') AS accepted,
      coalesce(json_agg(word) FILTER (WHERE NOT accepted), '[]') AS rejected
    FROM studio_words GROUP BY dictionary`);
  const assignment: Assignment = { ...given, studioWords: new Map(lists.map((list) => [list.dictionary, list])) };
  const worker = startThread('score-sheets', assignment, [given.bytes]);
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
