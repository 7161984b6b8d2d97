import type { Database } from './database.js';

/** Making an index records a table's size, but nothing of its values: hence the second condition. */
const GROWN_BY_HALF = `SELECT oid::regclass::text AS name FROM pg_class
  WHERE relkind = 'r' AND relnamespace = quote_ident(current_schema())::regnamespace AND pg_has_role(relowner, 'USAGE') AND (
    pg_relation_size(oid) / current_setting('block_size')::int > 1.5 * relpages + 10
    OR (reltuples > 0 AND NOT EXISTS (SELECT FROM pg_stats WHERE schemaname = current_schema() AND tablename = relname)))`;

/** Tells the planner of the tables that have grown, one at a time, so that commands pass between two. */
export async function analyzeGrownTables(database: Pick<Database, 'query'>): Promise<void> {
  for (const { name } of await database.query<{ name: string }>(GROWN_BY_HALF)) await database.query(`ANALYZE ${name}`);
}
