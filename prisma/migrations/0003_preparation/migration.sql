CREATE TABLE contestant_photos (
  version text PRIMARY KEY,
  contestant_id uuid NOT NULL,
  media_type text NOT NULL,
  bytes bytea NOT NULL
);
CREATE INDEX contestant_photos_contestant_id_idx ON contestant_photos (contestant_id);
-- Pictures are compressed already.
ALTER TABLE contestant_photos ALTER COLUMN bytes SET STORAGE EXTERNAL;

CREATE TABLE bank_questions (
  id text PRIMARY KEY,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  question jsonb NOT NULL,
  import_id uuid
);

CREATE TABLE pending_bank_imports (id uuid PRIMARY KEY);

CREATE TABLE withdrawn_questions (id text PRIMARY KEY);

CREATE TABLE airings (
  question_id text PRIMARY KEY,
  at timestamptz(3) NOT NULL
);

CREATE TABLE episodes (
  id uuid PRIMARY KEY,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  title text NOT NULL,
  date date,
  format text NOT NULL,
  contestant_a uuid,
  contestant_b uuid,
  status text NOT NULL DEFAULT 'planned',
  game_id uuid
);
CREATE INDEX episodes_status_idx ON episodes (status);

CREATE TABLE episode_slots (
  episode_id uuid NOT NULL REFERENCES episodes (id) ON DELETE CASCADE ON UPDATE CASCADE,
  slot text NOT NULL,
  question_id text NOT NULL,
  prepared jsonb NOT NULL,
  again boolean NOT NULL DEFAULT false,
  PRIMARY KEY (episode_id, slot)
);
