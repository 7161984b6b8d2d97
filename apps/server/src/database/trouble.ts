import type { Refusal } from '@dcdl/protocol';
import { refuse } from '@dcdl/rules';

export const UNREACHABLE = refuse(
  'database-unreachable',
  'la base de données ne répond pas : rien n’est enregistré, et tout reprendra à son retour',
  'the database does not answer: nothing is being recorded, and work will resume when it is back',
);

const DISK_FULL = refuse(
  'disk-full',
  'le disque de la base de données est plein : rien n’est enregistré tant que de la place n’est pas libérée',
  'the database’s disk is full: nothing is recorded until space is freed',
);

export const STANDBY = refuse(
  'standby',
  'ce serveur est en secours : un autre tient l’antenne',
  'this server is on standby: another one is running the show',
);

/** SQLSTATE classes: connection, resources, operator intervention, system, internal; and a read-only server. */
const OUTAGE_STATE = /^(08|53|57P|58|XX|25006)/;
const OUTAGE_WORDS =
  /ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|timeout|connection (terminated|error)|not queryable|reach database|closed the connection|database system is|terminating connection|Aborted\(/i;

/** PostgreSQL's code, as `pg` and Prisma give it, since its words may be in any language; or the system's. */
const DISK_FULL_SIGNS = /^53100|`53100`|ENOSPC|EDQUOT|No space left|quota exceeded/i;

/** Tells a failure of the database from a fault in a query. */
export function troubleIn(error: unknown): Refusal | null {
  const { code, message, name } = (error ?? {}) as { code?: unknown; message?: unknown; name?: unknown };
  const text = `${String(code)} ${String(message)}`;
  if (DISK_FULL_SIGNS.test(text)) return DISK_FULL;
  return OUTAGE_STATE.test(text) || OUTAGE_WORDS.test(text) || name === 'RuntimeError' || name === 'ExitStatus'
    ? UNREACHABLE
    : null;
}

export const isDiskFull = (error: unknown): boolean => troubleIn(error) === DISK_FULL;
