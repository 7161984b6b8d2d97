CREATE TABLE games (
  id UUID NOT NULL,
  played_at TIMESTAMPTZ(3) NOT NULL,
  season TEXT NOT NULL,
  format TEXT NOT NULL,
  dictionary TEXT NOT NULL,
  studio TEXT,
  origin TEXT NOT NULL,
  status TEXT NOT NULL,
  contestant_a UUID,
  contestant_b UUID,
  name_a TEXT NOT NULL,
  name_b TEXT NOT NULL,
  names_key TEXT NOT NULL,
  total_a INTEGER NOT NULL,
  total_b INTEGER NOT NULL,
  margin INTEGER,
  winner TEXT,
  final_solved INTEGER,
  final_euros INTEGER,
  match_id UUID NOT NULL,
  match_game INTEGER NOT NULL,
  match_wins_a INTEGER NOT NULL,
  match_wins_b INTEGER NOT NULL,
  match_winner TEXT,
  PRIMARY KEY (id)
);
CREATE INDEX games_played_at_id_idx ON games (played_at, id);
CREATE INDEX games_season_played_at_id_idx ON games (season, played_at, id);
CREATE INDEX games_format_played_at_id_idx ON games (format, played_at, id);
CREATE INDEX games_origin_played_at_id_idx ON games (origin, played_at, id);
CREATE INDEX games_contestant_a_idx ON games (contestant_a);
CREATE INDEX games_contestant_b_idx ON games (contestant_b);
CREATE INDEX games_match_id_idx ON games (match_id);
CREATE INDEX games_margin_idx ON games (margin);

CREATE TABLE rounds (
  game_id UUID NOT NULL,
  number INTEGER NOT NULL,
  played_at TIMESTAMPTZ(3) NOT NULL,
  section INTEGER NOT NULL,
  kind TEXT NOT NULL,
  lead TEXT,
  draw TEXT NOT NULL,
  draw_key TEXT,
  theme TEXT,
  target INTEGER,
  best INTEGER,
  solution TEXT NOT NULL,
  outcome TEXT NOT NULL,
  word_length INTEGER,
  points_a INTEGER NOT NULL,
  points_b INTEGER NOT NULL,
  PRIMARY KEY (game_id, number)
);
CREATE INDEX rounds_kind_outcome_played_at_game_id_number_idx ON rounds (kind, outcome, played_at, game_id, number);
CREATE INDEX rounds_word_length_played_at_game_id_number_idx ON rounds (word_length, played_at, game_id, number);
CREATE INDEX rounds_draw_key_idx ON rounds (draw_key);
CREATE INDEX rounds_target_idx ON rounds (target);

CREATE TABLE answers (
  game_id UUID NOT NULL,
  number INTEGER NOT NULL,
  seat TEXT NOT NULL,
  announced DOUBLE PRECISION,
  answer TEXT NOT NULL,
  word_key TEXT,
  other_key TEXT,
  accepted BOOLEAN,
  overruled BOOLEAN NOT NULL,
  fault TEXT,
  fault_fr TEXT,
  fault_en TEXT,
  PRIMARY KEY (game_id, number, seat)
);
CREATE INDEX answers_word_key_idx ON answers (word_key);
CREATE INDEX answers_other_key_idx ON answers (other_key);

CREATE TABLE tie_breaks (
  game_id UUID NOT NULL,
  number INTEGER NOT NULL,
  kind TEXT NOT NULL,
  draw TEXT NOT NULL,
  solution TEXT NOT NULL,
  seat TEXT,
  answer TEXT,
  accepted BOOLEAN,
  PRIMARY KEY (game_id, number)
);

CREATE TABLE corrections (
  game_id UUID NOT NULL,
  number INTEGER NOT NULL,
  round INTEGER,
  points_a INTEGER NOT NULL,
  points_b INTEGER NOT NULL,
  reason TEXT NOT NULL,
  made_by TEXT NOT NULL,
  made_at TIMESTAMPTZ(3) NOT NULL,
  PRIMARY KEY (game_id, number)
);

CREATE TABLE appearances (
  game_id UUID NOT NULL,
  seat TEXT NOT NULL,
  played_at TIMESTAMPTZ(3) NOT NULL,
  season TEXT NOT NULL,
  contestant_id UUID,
  opponent_id UUID,
  result TEXT NOT NULL,
  match_result TEXT,
  score INTEGER NOT NULL,
  margin INTEGER NOT NULL,
  possible_points INTEGER NOT NULL,
  euros INTEGER NOT NULL,
  numbers_rounds INTEGER NOT NULL,
  exact_counts INTEGER NOT NULL,
  letters_rounds INTEGER NOT NULL,
  word_letters INTEGER NOT NULL,
  best_letters INTEGER NOT NULL,
  duels INTEGER NOT NULL,
  duels_right INTEGER NOT NULL,
  duels_wrong INTEGER NOT NULL,
  sprints INTEGER NOT NULL,
  sprints_right INTEGER NOT NULL,
  sprints_wrong INTEGER NOT NULL,
  PRIMARY KEY (game_id, seat)
);
CREATE INDEX appearances_contestant_id_idx ON appearances (contestant_id);
CREATE INDEX appearances_score_game_id_seat_idx ON appearances (score, game_id, seat);
CREATE INDEX appearances_season_score_game_id_seat_idx ON appearances (season, score, game_id, seat);
CREATE INDEX appearances_margin_game_id_seat_idx ON appearances (margin, game_id, seat);
CREATE INDEX appearances_season_margin_game_id_seat_idx ON appearances (season, margin, game_id, seat);

CREATE TABLE careers (
  contestant_id UUID NOT NULL,
  season TEXT NOT NULL,
  games INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  streak INTEGER NOT NULL,
  euros INTEGER NOT NULL,
  PRIMARY KEY (contestant_id, season)
);
CREATE INDEX careers_season_wins_contestant_id_idx ON careers (season, wins, contestant_id);
CREATE INDEX careers_season_streak_contestant_id_idx ON careers (season, streak, contestant_id);
CREATE INDEX careers_season_euros_contestant_id_idx ON careers (season, euros, contestant_id);

CREATE TABLE pending_imports (
  id UUID NOT NULL,
  state TEXT NOT NULL,
  PRIMARY KEY (id)
);

CREATE TABLE staged_games (
  game_id UUID NOT NULL,
  import_id UUID NOT NULL,
  PRIMARY KEY (game_id)
);

CREATE TABLE staged_contestants (
  id UUID NOT NULL,
  import_id UUID NOT NULL,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL,
  town TEXT NOT NULL,
  PRIMARY KEY (id)
);

-- The views of docs/archive.md. They follow merges, and leave out an import until it is committed.

CREATE VIEW hidden_games AS
SELECT s.game_id FROM staged_games s JOIN pending_imports i ON i.id = s.import_id WHERE i.state <> 'committed';

CREATE VIEW people AS
SELECT entry.id AS entry_id, person.id, person.name, person.town
FROM contestants entry JOIN contestants person ON person.id = coalesce(entry.merged_into, entry.id);

CREATE VIEW game_results AS
SELECT g.id AS game_id, g.played_at, g.season, g.format, g.studio, g.origin, g.status,
  g.origin IN ('studio', 'import') AND g.status = 'finished' AS counted,
  a.id AS contestant_a, coalesce(a.name, g.name_a) AS name_a,
  b.id AS contestant_b, coalesce(b.name, g.name_b) AS name_b,
  g.total_a, g.total_b, g.margin, g.winner, g.final_solved, g.final_euros,
  g.match_id, g.match_game, g.match_wins_a, g.match_wins_b, g.match_winner
FROM games g LEFT JOIN people a ON a.entry_id = g.contestant_a LEFT JOIN people b ON b.entry_id = g.contestant_b
WHERE NOT EXISTS (SELECT FROM hidden_games h WHERE h.game_id = g.id);

CREATE VIEW matches AS
SELECT DISTINCT ON (match_id) match_id, played_at AS last_played_at, season, format, origin,
  contestant_a, name_a, contestant_b, name_b,
  match_game AS games, match_wins_a AS wins_a, match_wins_b AS wins_b, match_winner AS winner
FROM game_results ORDER BY match_id, match_game DESC, played_at DESC;

CREATE VIEW round_results AS
SELECT r.game_id, r.number, g.played_at, g.season, g.format, g.counted, r.section, r.kind, r.lead,
  r.draw, r.theme, r.target, r.best, r.solution, r.outcome, r.word_length,
  r.points_a + coalesce(c.points_a, 0) AS points_a, r.points_b + coalesce(c.points_b, 0) AS points_b
FROM rounds r JOIN game_results g USING (game_id)
LEFT JOIN (
  SELECT game_id, round, sum(points_a)::int AS points_a, sum(points_b)::int AS points_b
  FROM corrections GROUP BY game_id, round
) c ON c.game_id = r.game_id AND c.round = r.number;

CREATE VIEW answer_results AS
SELECT a.game_id, a.number, a.seat, g.played_at, g.season, g.counted,
  CASE a.seat WHEN 'a' THEN g.contestant_a ELSE g.contestant_b END AS contestant_id,
  CASE a.seat WHEN 'a' THEN g.name_a ELSE g.name_b END AS name,
  r.kind, r.draw, r.target, r.best, a.announced, a.answer, a.word_key, a.accepted, a.overruled, a.fault
FROM answers a JOIN rounds r USING (game_id, number) JOIN game_results g USING (game_id);

CREATE VIEW contestant_games AS
SELECT a.game_id, a.seat, a.played_at, a.season,
  p.id AS contestant_id, p.name, o.id AS opponent_id, o.name AS opponent,
  a.result, a.match_result, a.score, a.margin, a.possible_points, a.euros,
  a.numbers_rounds, a.exact_counts, a.letters_rounds, a.word_letters, a.best_letters,
  a.duels, a.duels_right, a.duels_wrong, a.sprints, a.sprints_right, a.sprints_wrong
FROM appearances a JOIN people p ON p.entry_id = a.contestant_id LEFT JOIN people o ON o.entry_id = a.opponent_id
WHERE NOT EXISTS (SELECT FROM hidden_games h WHERE h.game_id = a.game_id);

-- Ends a transaction that another has overtaken.
CREATE FUNCTION archive_require(holds BOOLEAN, otherwise TEXT) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF NOT holds THEN RAISE EXCEPTION '%', otherwise; END IF;
END $$;
