import pg from 'pg';

/** Unlike `_prisma_migrations`, no other program has this. */
const STUDIO_SCHEMAS = `SELECT nspname::text AS name, obj_description(writer.oid, 'pg_class') AS note,
    has_table_privilege(writer.oid, 'SELECT') AS readable, array_position(current_schemas(false), nspname) AS "onPath"
  FROM pg_proc JOIN pg_namespace ON pg_namespace.oid = pronamespace
    JOIN pg_class writer ON relnamespace = pronamespace AND relname = 'writer'
  WHERE proname = 'refuse_replaced_writer' ORDER BY "onPath"`;

const CHOSEN = 'The active DCDL server. This schema was chosen, not taken for want of ?schema=.';

interface StudioSchema {
  name: string;
  note: string | null;
  readable: boolean;
  onPath: number | null;
}

/**
 * The schema to work in: the one asked for, or else the role's own search path decides.
 *
 * Release 0.1.0 ignored `?schema=`, and wrote in `public`. Such data is still found there, until a server that is
 * meant to use `public` has marked it as its own.
 */
export async function findSchema(client: pg.Client, asked: string | null): Promise<string> {
  const { rows: studios } = await client.query<StudioSchema>(STUDIO_SCHEMAS);
  if (asked === null) {
    const { rows } = await client.query<{ name: string | null }>('SELECT current_schema() AS name');
    return studios.find(({ onPath }) => onPath !== null)?.name ?? rows[0]?.name ?? 'public';
  }
  if (studios.some(({ name }) => name === asked)) return asked;
  return studios.some(({ name, note, readable }) => name === 'public' && readable && note !== CHOSEN)
    ? 'public'
    : asked;
}

/** Only the tables' owner can leave the mark. */
export async function markAsChosen(pool: pg.Pool): Promise<void> {
  const { rowCount } = await pool.query(
    `SELECT FROM pg_class WHERE oid = 'writer'::regclass AND pg_has_role(relowner, 'USAGE')
      AND obj_description(oid, 'pg_class') IS DISTINCT FROM $1`,
    [CHOSEN],
  );
  if (rowCount) await pool.query(`COMMENT ON TABLE writer IS ${pg.escapeLiteral(CHOSEN)}`);
}
