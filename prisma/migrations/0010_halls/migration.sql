CREATE TABLE halls (
  id UUID PRIMARY KEY,
  code TEXT NOT NULL,
  studio_id TEXT NOT NULL,
  opened_at TIMESTAMPTZ(3) NOT NULL,
  name TEXT NOT NULL,
  mode TEXT NOT NULL,
  season TEXT NOT NULL,
  counts BOOLEAN NOT NULL,
  finished BOOLEAN NOT NULL,
  worth INTEGER NOT NULL DEFAULT 0,
  room INTEGER NOT NULL,
  joined INTEGER NOT NULL DEFAULT 0,
  open_draw INTEGER,
  revision INTEGER NOT NULL DEFAULT 0,
  state JSONB NOT NULL,
  scene JSONB,
  board JSONB
);
CREATE UNIQUE INDEX halls_code_key ON halls (code);
CREATE TRIGGER one_writer BEFORE UPDATE OF state, scene ON halls FOR EACH STATEMENT EXECUTE FUNCTION refuse_replaced_writer();

CREATE TABLE hall_players (
  hall_id UUID NOT NULL,
  number INTEGER NOT NULL,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL,
  token_hash TEXT,
  approved BOOLEAN NOT NULL,
  status TEXT NOT NULL DEFAULT 'playing',
  PRIMARY KEY (hall_id, number)
);
CREATE UNIQUE INDEX hall_players_name_key_hall_id_key ON hall_players (name_key, hall_id);
CREATE UNIQUE INDEX hall_players_token_hash_key ON hall_players (token_hash);

CREATE TABLE hall_entries (
  hall_id UUID NOT NULL,
  draw INTEGER NOT NULL,
  player INTEGER NOT NULL,
  answer TEXT NOT NULL,
  at TIMESTAMPTZ(3) NOT NULL,
  accepted BOOLEAN,
  value DOUBLE PRECISION,
  points INTEGER,
  top BOOLEAN,
  fault JSONB,
  word TEXT,
  PRIMARY KEY (hall_id, draw, player)
);

CREATE TABLE hall_standings (
  hall_id UUID NOT NULL,
  player INTEGER NOT NULL,
  rank INTEGER NOT NULL,
  total INTEGER NOT NULL,
  tops INTEGER NOT NULL,
  game JSONB,
  PRIMARY KEY (hall_id, player)
);
