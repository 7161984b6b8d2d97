import { otherSeat, type Format, type RaceRecord, type RoundRecord, type Seat } from '@dcdl/protocol';
import type { GameState } from '@dcdl/rules';
import { achieved } from './round-rows.js';
import type { AppearanceRow, GameRow } from './rows.js';

const sum = <T>(items: T[], valueOf: (item: T) => number) => items.reduce((total, item) => total + valueOf(item), 0);

/** What one seat made of a finished game. */
export function appearanceRow({ setup, rounds, final }: GameState, game: GameRow, seat: Seat): AppearanceRow {
  const other = otherSeat(seat);
  const letters = rounds.filter((round) => round.kind === 'letters');
  const numbers = rounds.filter((round) => round.kind === 'numbers');
  const races = rounds.filter((round) => 'question' in round);
  const duels = races.filter((race) => race.kind.startsWith('duel'));
  const sprints = races.filter((race) => race.kind.startsWith('sprint'));
  const answered = (played: RaceRecord[], right: boolean) =>
    played.filter((race) => race.first === seat && race.answer?.verdict.accepted === right).length;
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
    possible_points: sum(rounds, (round) => possiblePoints(setup.format, round)),
    euros: final?.seat === seat ? final.euros : 0,
    numbers_rounds: numbers.length,
    exact_counts: numbers.filter((round) => achieved(round.claims[seat]) === round.target).length,
    letters_rounds: letters.length,
    word_letters: sum(letters, (round) => achieved(round.claims[seat]) ?? 0),
    best_letters: sum(letters, (round) => round.best.length),
    duels: duels.length,
    duels_right: answered(duels, true),
    duels_wrong: answered(duels, false),
    sprints: sprints.length,
    sprints_right: answered(sprints, true),
    sprints_wrong: answered(sprints, false),
  };
}

/** What the computer would have scored. */
function possiblePoints(format: Format, round: RoundRecord): number {
  if (round.kind === 'letters') return round.best.length;
  if (round.kind !== 'numbers') return format[round.kind.startsWith('duel') ? 'duel' : 'sprint'].rightPoints;
  const outOfReach = format.play.style === 'home' && round.best.distance > 0;
  return outOfReach ? format.numbers.nearPoints : format.numbers.bestPoints;
}
