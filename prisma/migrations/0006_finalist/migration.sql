-- After a correction, whoever played the final may not be the winner.
ALTER TABLE games ADD COLUMN final_seat TEXT;

UPDATE games g SET final_seat = (
  SELECT event ->> 'seat' FROM game_events e, jsonb_array_elements(e.events) event
  WHERE e.game_id = g.id AND event ->> 'type' IN ('final-opened', 'final-imported')
  ORDER BY e.revision DESC LIMIT 1
) WHERE final_solved IS NOT NULL;

CREATE OR REPLACE VIEW game_results AS
SELECT g.id AS game_id, g.played_at, g.season, g.format, g.studio, g.origin, g.status,
  g.origin IN ('studio', 'import') AND g.status = 'finished' AS counted,
  a.id AS contestant_a, coalesce(a.name, g.name_a) AS name_a,
  b.id AS contestant_b, coalesce(b.name, g.name_b) AS name_b,
  g.total_a, g.total_b, g.margin, g.winner, g.final_solved, g.final_euros,
  g.match_id, g.match_game, g.match_wins_a, g.match_wins_b, g.match_winner, g.final_seat
FROM games g LEFT JOIN people a ON a.entry_id = g.contestant_a LEFT JOIN people b ON b.entry_id = g.contestant_b
WHERE NOT EXISTS (SELECT FROM hidden_games h WHERE h.game_id = g.id);
