CREATE TABLE home_games (
  id uuid PRIMARY KEY,
  token_hash text NOT NULL,
  options jsonb NOT NULL,
  started_at timestamptz(3) NOT NULL
);
