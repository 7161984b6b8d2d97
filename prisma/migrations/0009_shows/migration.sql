CREATE TABLE past_runs (
  contestant_id UUID PRIMARY KEY REFERENCES contestants (id) ON DELETE CASCADE ON UPDATE CASCADE,
  wins INTEGER NOT NULL,
  euros INTEGER NOT NULL,
  set_at TIMESTAMPTZ(3) NOT NULL
);

CREATE TABLE studio_settings (
  studio_id TEXT NOT NULL,
  name TEXT NOT NULL,
  value JSONB NOT NULL,
  PRIMARY KEY (studio_id, name)
);

ALTER TABLE episodes ADD COLUMN graphics JSONB NOT NULL DEFAULT '[]';
