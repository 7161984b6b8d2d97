import { otherSeat, type Seat } from '@dcdl/protocol';
import type { GameState } from '@dcdl/rules';
import { kindOf } from '../kinds/index.js';
import { TALLIES, type AppearanceRow, type GameRow, type Tally } from './rows.js';

/** What one seat made of a finished game. */
export function appearanceRow({ setup, rounds, final }: GameState, game: GameRow, seat: Seat): AppearanceRow {
  const other = otherSeat(seat);
  const tallies = rounds.map((round) => kindOf(round).tally(round, seat, setup.format));
  const sums = TALLIES.map((name) => [name, tallies.reduce((sum, tally) => sum + (tally[name] ?? 0), 0)]);
  const fate = (winner: Seat) => (winner === seat ? 'won' : 'lost');
  return {
    game_id: game.id,
    seat,
    played_at: game.played_at,
    season: game.season,
    contestant_id: game[`contestant_${seat}`],
    opponent_id: game[`contestant_${other}`],
    result: game.winner ? fate(game.winner) : 'drawn',
    match_result: game.match_winner && fate(game.match_winner),
    score: game[`total_${seat}`],
    margin: game[`total_${seat}`] - game[`total_${other}`],
    euros: final?.seat === seat ? final.euros : 0,
    ...(Object.fromEntries(sums) as Tally),
  };
}
