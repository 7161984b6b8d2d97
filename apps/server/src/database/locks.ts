/**
 * SQL for the first key of our advisory locks. They cover a whole database, so each schema has its own key; that of
 * `public` is "dcdl" in ASCII. The trigger `refuse_replaced_writer` works out the same key, and names `writing` too.
 */
export const LOCK_CLASS = `(CASE current_schema() WHEN 'public' THEN 1684235372 ELSE hashtext('dcdl.' || current_schema()) END)`;

export const LOCKS = { active: 1, writing: 2, migrating: 3 } as const;

/** SQL for the session that holds the `active` lock of this schema, to follow `FROM`. */
export const ACTIVE_SESSION = `pg_locks JOIN pg_stat_activity USING (pid)
  WHERE locktype = 'advisory' AND classid = ${LOCK_CLASS}::oid AND objid = ${LOCKS.active} AND granted
    AND datname = current_database() AND application_name LIKE 'dcdl-server-%'`;
