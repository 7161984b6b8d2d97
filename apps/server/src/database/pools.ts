import pg from 'pg';
import type { Log } from '../runtime/log.js';

export interface Pools {
  general: pg.Pool;
  /** Where it can be another pool, no heavy query keeps a command waiting for a connection. */
  commits: pg.Pool;
}

export function newPool(config: pg.PoolConfig, log: Log): pg.Pool {
  const pool = new pg.Pool(config);
  // A broken connection fails its own query; unheard, its event would also end the process.
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool.on('error', (error) => log.debug({ err: error }, 'an idle connection broke'));
}

export async function inTransaction<T>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    const result = await work(client);
    await client.query('COMMIT');
    client.release();
    return result;
  } catch (error) {
    // This closes the connection, which rolls back even when it is too broken to be told to.
    client.release(error instanceof Error ? error : true);
    throw error;
  }
}
