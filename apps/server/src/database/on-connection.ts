import type pg from 'pg';

/** Works on a connection taken from a pool, in a transaction if asked. On failure it is not the caller's to release. */
export async function onConnection<T>(client: pg.PoolClient, transaction: boolean, work: () => Promise<T>): Promise<T> {
  try {
    if (transaction) await client.query('BEGIN');
    const result = await work();
    if (transaction) await client.query('COMMIT');
    return result;
  } catch (error) {
    // Closing the connection rolls back, even when it is too broken to be told to.
    client.release(true);
    throw error;
  }
}
