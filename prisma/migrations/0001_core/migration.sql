CREATE TABLE studios (
  id text PRIMARY KEY,
  name text NOT NULL,
  game_id uuid,
  real_game_id uuid
);
INSERT INTO studios (id, name) VALUES ('main', 'Studio');

CREATE TABLE game_events (
  game_id uuid NOT NULL,
  revision integer NOT NULL,
  command_id uuid NOT NULL,
  at timestamptz(3) NOT NULL,
  actor_role text NOT NULL,
  actor_name text NOT NULL,
  events jsonb NOT NULL,
  PRIMARY KEY (game_id, revision)
);

CREATE TABLE air_log (
  studio_id text NOT NULL,
  sequence integer NOT NULL,
  command_id uuid NOT NULL,
  game_id uuid,
  at timestamptz(3) NOT NULL,
  actor_name text NOT NULL,
  command text NOT NULL,
  graphic text,
  state jsonb NOT NULL,
  PRIMARY KEY (studio_id, sequence)
);
CREATE INDEX air_log_game_id_idx ON air_log (game_id);
CREATE INDEX air_log_studio_id_at_idx ON air_log (studio_id, at);

CREATE TABLE access_keys (
  id uuid PRIMARY KEY,
  hash text NOT NULL,
  role text NOT NULL,
  studio text,
  name text NOT NULL,
  created_at timestamptz(3) NOT NULL
);
CREATE UNIQUE INDEX access_keys_hash_key ON access_keys (hash);

CREATE TABLE contestants (
  id uuid PRIMARY KEY,
  name text NOT NULL,
  name_key text NOT NULL,
  town text NOT NULL DEFAULT '',
  photo_version text,
  merged_into uuid
);
CREATE INDEX contestants_name_key_idx ON contestants (name_key);
CREATE INDEX contestants_merged_into_idx ON contestants (merged_into);

CREATE TABLE writer (name text PRIMARY KEY);

-- A server that was replaced may not know it yet. Its successor takes this lock exclusively while it writes its name,
-- so each late write either commits before the successor reads the log, or fails here.
CREATE FUNCTION refuse_replaced_writer() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('application_name') LIKE 'dcdl-server-%' THEN
    PERFORM pg_advisory_xact_lock_shared(1684235372, 2);
    IF NOT EXISTS (SELECT FROM writer WHERE name = current_setting('application_name')) THEN
      RAISE EXCEPTION 'another server has taken over' USING ERRCODE = 'read_only_sql_transaction';
    END IF;
  END IF;
  RETURN NULL;
END
$$;
CREATE TRIGGER one_writer BEFORE INSERT ON game_events FOR EACH STATEMENT EXECUTE FUNCTION refuse_replaced_writer();
CREATE TRIGGER one_writer BEFORE INSERT ON air_log FOR EACH STATEMENT EXECUTE FUNCTION refuse_replaced_writer();
