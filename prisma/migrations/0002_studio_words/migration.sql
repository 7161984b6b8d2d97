CREATE TABLE studio_words (
  dictionary text NOT NULL,
  key text NOT NULL,
  word text NOT NULL,
  accepted boolean NOT NULL,
  decided_by text NOT NULL,
  decided_at timestamptz(3) NOT NULL,
  PRIMARY KEY (dictionary, key)
);
