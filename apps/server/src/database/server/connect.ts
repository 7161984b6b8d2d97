import pg from 'pg';

/** Each is tried on an error's code and message. */
const REMEDIES: [RegExp, string][] = [
  [
    /SELF_SIGNED_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE|UNABLE_TO_GET_ISSUER_CERT/,
    'add sslrootcert=FILE to the URL, naming the certificate of the server or of its authority; sslmode=no-verify encrypts without checking it',
  ],
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    'use the host name that the certificate gives, or add uselibpqcompat=true with sslmode=verify-ca to check only who signed it',
  ],
  [/CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/, 'have the server’s certificate renewed, or check this machine’s date'],
  [/^(ENOENT|EACCES|EISDIR).*(open|read)/, 'sslrootcert, sslcert and sslkey must name files that this user can read'],
  [/does not support SSL/, 'turn on ssl in PostgreSQL, or put sslmode=disable in the URL'],
  [
    /^28000.*pg_hba\.conf/,
    'if it asks for TLS, add sslmode=verify-full to the URL; otherwise have that file admit this machine',
  ],
  [
    /^(ECONNREFUSED|ENOTFOUND|EHOSTUNREACH)|timeout expired/,
    'check the host and the port, and that PostgreSQL is running',
  ],
];

/** No session could be opened. Its cause is `pg`'s own error. */
export class CannotConnect extends Error {
  constructor(cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    const remedy = REMEDIES.find(([sign]) => sign.test(`${code} ${message}`))?.[1];
    super(`cannot use the database of DATABASE_URL: ${message || code}${remedy ? `: ${remedy}` : ''}`, { cause });
  }
}

/** Runs `work` on a connection of its own, with the settings that the server gives it. */
export async function withClient<T>(connection: pg.ClientConfig, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = await connect(connection);
  return work(client).finally(() => client.end());
}

async function connect(connection: pg.ClientConfig): Promise<pg.Client> {
  try {
    // A broken connection fails its own query; unheard, its event would also end the process.
    const client = new pg.Client(connection).on('error', () => undefined);
    await client.connect();
    return client;
  } catch (error) {
    throw new CannotConnect(error);
  }
}
