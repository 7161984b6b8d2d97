import { setTimeout as pause } from 'node:timers/promises';
import pg from 'pg';
import type { Log } from '../../runtime/log.js';
import { Refused } from '../../runtime/refused.js';
import { troubleIn, UNREACHABLE } from '../trouble.js';
import { CannotConnect } from './connect.js';

const RETRY_MS = 500;
/** SQLSTATE classes: a broken connection; a server that is starting, stopping or recovering. */
const PASSING_STATE = /^(08|57P)/;

function isOutage(error: unknown): boolean {
  if (error instanceof CannotConnect) return isOutage(error.cause);
  if (error instanceof Refused) return error.refusal.reason === UNREACHABLE.reason;
  return error instanceof pg.DatabaseError ? PASSING_STATE.test(error.code ?? '') : troubleIn(error) === UNREACHABLE;
}

/** It may as well be a wrong address as an outage. */
const neverAnswered = (error: unknown) =>
  error instanceof CannotConnect && !(error.cause instanceof pg.DatabaseError && error.cause.code?.startsWith('57P'));

/** Starts again for as long as a PostgreSQL that has been heard from is away. */
export async function outlastOutage<T>(start: () => Promise<T>, log: Log): Promise<T> {
  for (let waiting = false; ; waiting = true) {
    try {
      return await start();
    } catch (error) {
      if (!isOutage(error) || (!waiting && neverAnswered(error))) throw error;
      if (!waiting) log.warn({ err: error }, 'the database is away: the server will start when it is back');
      await pause(RETRY_MS);
    }
  }
}
