-- Imports can be taken back, and games removed, replaced and put right.

CREATE TABLE imports (
  id UUID PRIMARY KEY,
  made_at TIMESTAMPTZ(3) NOT NULL,
  made_by TEXT NOT NULL,
  file_name TEXT NOT NULL,
  games INTEGER NOT NULL,
  removed_at TIMESTAMPTZ(3),
  removed_by TEXT
);

CREATE TABLE imported_games (
  game_id UUID PRIMARY KEY,
  import_id UUID NOT NULL,
  sheet_id UUID NOT NULL,
  label TEXT NOT NULL,
  first_id UUID
);
CREATE INDEX imported_games_import_id_idx ON imported_games (import_id);
CREATE INDEX imported_games_sheet_id_idx ON imported_games (sheet_id);
CREATE INDEX imported_games_first_id_idx ON imported_games (first_id);

CREATE TABLE removed_games (
  game_id UUID PRIMARY KEY,
  removed_at TIMESTAMPTZ(3) NOT NULL,
  removed_by TEXT NOT NULL,
  import_id UUID,
  replaced_by UUID
);

ALTER TABLE staged_contestants ADD COLUMN merged_into UUID;

CREATE TABLE amendments (
  game_id UUID NOT NULL,
  number INTEGER NOT NULL,
  field TEXT NOT NULL,
  was TEXT NOT NULL,
  now TEXT NOT NULL,
  former_contestant UUID,
  made_by TEXT NOT NULL,
  made_at TIMESTAMPTZ(3) NOT NULL,
  PRIMARY KEY (game_id, number)
);

-- The games of one import were all logged at one instant, by one person.
CREATE TEMPORARY TABLE earlier_imports AS
SELECT e.game_id, e.at, e.actor_name, overlay(overlay(md5(extract(epoch FROM e.at) || e.actor_name) PLACING '8' FROM 13) PLACING '8' FROM 17)::uuid AS import_id
FROM games g JOIN game_events e ON e.game_id = g.id AND e.revision = 1
WHERE g.origin = 'import' AND NOT EXISTS (SELECT FROM hidden_games h WHERE h.game_id = g.id);
INSERT INTO imports SELECT import_id, at, actor_name, '', count(*) FROM earlier_imports GROUP BY 1, 2, 3;
INSERT INTO imported_games SELECT game_id, import_id, game_id, '' FROM earlier_imports;
DROP TABLE earlier_imports;

-- A match is counted again from the games that remain, by its format's rules.
ALTER TABLE games ADD COLUMN match_label TEXT, ADD COLUMN match_wins_needed INTEGER, ADD COLUMN match_opener_margin INTEGER;
UPDATE games g SET
  match_wins_needed = (e.events #>> '{0,setup,format,match,wins}')::int,
  match_opener_margin = (e.events #>> '{0,setup,format,match,openerMargin}')::int
FROM game_events e WHERE e.game_id = g.id AND e.revision = 1;

CREATE INDEX appearances_contestant_id_played_at_idx ON appearances (contestant_id, played_at);
DROP INDEX appearances_contestant_id_idx;

-- A practice draw ends with its one round.
UPDATE games g SET status = 'finished', margin = abs(total_a - total_b)
WHERE origin = 'home' AND format = 'home-practice' AND status = 'playing' AND EXISTS (SELECT FROM rounds WHERE game_id = g.id);

CREATE OR REPLACE VIEW hidden_games AS
SELECT s.game_id FROM staged_games s JOIN pending_imports i ON i.id = s.import_id WHERE i.state <> 'committed'
UNION ALL SELECT game_id FROM removed_games;

-- The same game, as other imports gave it. One version at most is shown.
CREATE VIEW other_versions AS
SELECT game_id, first_id AS other_id FROM imported_games WHERE first_id IS NOT NULL
UNION ALL SELECT first_id, game_id FROM imported_games WHERE first_id IS NOT NULL
UNION ALL SELECT one.game_id, other.game_id FROM imported_games one JOIN imported_games other USING (first_id)
WHERE one.game_id <> other.game_id;
