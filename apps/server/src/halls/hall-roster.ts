import { LIMITS, type HallPlayer, type PlayerChange } from '@dcdl/protocol';
import type { Player, Standings } from '@dcdl/rules';
import { foldWord } from '@dcdl/solver';
import type { Statement } from '../database/database.js';
import { ROWS_IN_BATCH, type CrowdDatabase } from '../players/crowd-database.js';
import { batchesOf } from '../runtime/batches.js';

const LISTED = `SELECT number, name, approved, status, token_hash IS NULL AS "onPaper",
    CASE WHEN rank IS NOT NULL THEN json_build_object('rank', rank, 'total', total, 'tops', tops) END AS placing
  FROM hall_players p LEFT JOIN LATERAL (
    SELECT * FROM hall_standings WHERE hall_id = $1 AND player = number AND status <> 'removed' LIMIT 1) s ON true
  WHERE p.hall_id = $1 AND strpos(name_key, $2) > 0 AND coalesce(number = $3, true)
  ORDER BY rank, number LIMIT ${LIMITS.playersListed}`;

const PLACE = `INSERT INTO hall_standings (hall_id, player, rank, total, tops, game)
  SELECT $1, placed.* FROM json_to_recordset($2::text::json) AS placed (player int, rank int, total int, tops int, game jsonb)
  ON CONFLICT (hall_id, player) DO UPDATE SET (rank, total, tops, game) = (excluded.rank, excluded.total, excluded.tops, excluded.game)
  WHERE (hall_standings.*) IS DISTINCT FROM (excluded.*)`;

const CHANGE = `UPDATE hall_players SET name = coalesce($3, name), name_key = coalesce($4, name_key),
  approved = coalesce($5, approved), status = coalesce($6, status) WHERE hall_id = $1 AND number = ANY($2::int[])`;

/** One hall's players and their places. */
export class HallRoster {
  constructor(
    private readonly database: CrowdDatabase,
    private readonly hall: string,
  ) {}

  all(): Promise<Omit<Player, 'total' | 'tops'>[]> {
    const query = 'SELECT number, name, approved, status FROM hall_players WHERE hall_id = $1 ORDER BY number';
    return this.database.rows(query, this.hall);
  }

  list({ name = '', number }: { name?: string; number?: number }): Promise<HallPlayer[]> {
    return this.database.rows(LISTED, this.hall, foldWord(name), number ?? null);
  }

  changing({ numbers, name, approved = name ? true : undefined, status }: PlayerChange): Statement {
    return { sql: CHANGE, params: [this.hall, numbers, name, name && foldWord(name), approved, status] };
  }

  async place(placed: Standings['placed']): Promise<void> {
    const rows = placed.map(({ number, rank, total, tops, game }) => ({ player: number, rank, total, tops, game }));
    for (const batch of batchesOf(rows, ROWS_IN_BATCH))
      await this.database.write({ sql: PLACE, params: [this.hall, JSON.stringify(batch)] });
  }
}
