// A right that the role lacks is refused at start, with the statement that grants it.
import pg from 'pg';
import { ACTIVE_SESSION } from '../locks.js';
import { shippedMigrations } from '../migrations.js';

const NO_RIGHT = '42501';
/** Another server that is starting has just made it. */
const ALREADY_MADE = ['23505', '42P06'];

const STANDING = `SELECT quote_ident(current_user) AS role, quote_ident($1) AS schema, pg_namespace.oid IS NOT NULL AS exists,
    has_schema_privilege(pg_namespace.oid, 'USAGE') AS "mayUse", has_schema_privilege(pg_namespace.oid, 'CREATE') AS "mayCreate",
    EXISTS (SELECT FROM pg_proc WHERE pronamespace = pg_namespace.oid AND proname = 'refuse_replaced_writer') AS "hasTables",
    (SELECT min(relname::text) FROM pg_class, unnest('{SELECT, INSERT, UPDATE, DELETE}'::text[]) privilege
      WHERE relnamespace = pg_namespace.oid AND relname = ANY($2) AND (relkind = 'r' OR privilege = 'SELECT')
        AND NOT has_table_privilege(pg_class.oid, privilege)) AS "closedTable"
  FROM (SELECT) one LEFT JOIN pg_namespace ON nspname = $1`;

interface Standing {
  role: string;
  schema: string;
  exists: boolean;
  mayUse: boolean | null;
  mayCreate: boolean | null;
  hasTables: boolean;
  closedTable: string | null;
}

const ourTables = () => shippedMigrations().flatMap(({ sql }) => sql.match(/(?<=CREATE (?:TABLE|VIEW) )\w+/g) ?? []);

/** Makes the schema if there is none. */
export async function requireUsableSchema(client: pg.Client, name: string): Promise<void> {
  const { rows } = await client.query<Standing>(STANDING, [name, ourTables()]);
  for (const { role, schema, exists, mayUse, mayCreate, hasTables, closedTable } of rows) {
    const refusal = (act: string, remedy: string) =>
      new Error(`the role ${role} may not ${act}: have the database’s administrator run ${remedy}`);
    if (!exists) {
      await client.query(`CREATE SCHEMA ${schema}`).catch((error: pg.DatabaseError) => {
        if (error.code === NO_RIGHT)
          throw refusal(`create the schema ${schema}`, `CREATE SCHEMA ${schema} AUTHORIZATION ${role}`);
        if (!ALREADY_MADE.includes(error.code ?? '')) throw error;
      });
    } else if (!hasTables && !(mayUse && mayCreate)) {
      throw refusal(
        `create tables in the schema ${schema}`,
        `GRANT USAGE, CREATE ON SCHEMA ${schema} TO ${role}; or name a schema of its own with ?schema=NAME`,
      );
    } else if (hasTables && (!mayUse || closedTable)) {
      throw refusal(
        `use the tables of the schema ${schema}`,
        `GRANT USAGE ON SCHEMA ${schema} TO ${role}; GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA ${schema} TO ${role}`,
      );
    }
  }
}

/** For a migration that failed. */
export function withOwnerRemedy(error: unknown): unknown {
  if (!(error instanceof pg.DatabaseError) || error.code !== NO_RIGHT) return error;
  return new Error(
    `cannot bring the database up to this release: ${error.message}: start once with a role that owns the tables, ` +
      'and has CREATE on their schema and TEMPORARY on the database',
    { cause: error },
  );
}

const mayEnd = (ender: string, ended: string) => `(${ender}.rolsuper OR NOT ${ended}.rolsuper
  AND (pg_has_role(${ender}.oid, ${ended}.oid, 'USAGE') OR pg_has_role(${ender}.oid, 'pg_signal_backend', 'USAGE')))`;

/** A standby replaces a frozen server by ending its sessions, and either of a pair may become the standby. */
export async function requireRightToReplace(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ own: string; other: string }>(
    `SELECT quote_ident(own.rolname) AS own, quote_ident(other.rolname) AS other FROM pg_roles own, pg_roles other
    WHERE own.rolname = session_user AND other.oid IN (SELECT usesysid FROM ${ACTIVE_SESSION})
      AND NOT (${mayEnd('own', 'other')} AND ${mayEnd('other', 'own')})`,
  );
  for (const { own, other } of rows) {
    throw new Error(
      `the active server uses the role ${other} and this one ${own}, so one could not replace the other if it froze: ` +
        `give both the same role or, if neither is a superuser, run GRANT pg_signal_backend TO ${other}, ${own}`,
    );
  }
}
