-- An advisory lock covers a whole database, so each schema takes a first key of its own: see `LOCK_CLASS`.
CREATE OR REPLACE FUNCTION refuse_replaced_writer() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('application_name') LIKE 'dcdl-server-%' THEN
    PERFORM pg_advisory_xact_lock_shared(
      CASE TG_TABLE_SCHEMA WHEN 'public' THEN 1684235372 ELSE hashtext('dcdl.' || TG_TABLE_SCHEMA) END, 2);
    IF NOT EXISTS (SELECT FROM writer WHERE name = current_setting('application_name')) THEN
      RAISE EXCEPTION 'another server has taken over' USING ERRCODE = 'read_only_sql_transaction';
    END IF;
  END IF;
  RETURN NULL;
END
$$;
