import type pg from 'pg';

export const CONNECT_MS = 5000;

export interface DatabaseUrl {
  connection: pg.ClientConfig;
  /** Prisma's `?schema=`, of which `pg` knows nothing. */
  schema: string | null;
  applicationName: string | null;
}

/** `pg` takes these for `verify-full` as it is, after nine lines of warning. */
const VERIFIED_MODES = /(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/;

export function readDatabaseUrl(url: string): DatabaseUrl {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new Error('DATABASE_URL must look like postgresql://user:password@host:5432/database');
  const parameters = new URLSearchParams(/\?.*/.exec(url)?.[0]);
  const asLibpq = parameters.get('uselibpqcompat') === 'true';
  return {
    connection: {
      connectionString: asLibpq ? url : url.replace(VERIFIED_MODES, 'verify-full'),
      connectionTimeoutMillis: CONNECT_MS,
      keepAlive: true,
    },
    schema: parameters.get('schema') || null,
    applicationName: parameters.get('application_name') || null,
  };
}
