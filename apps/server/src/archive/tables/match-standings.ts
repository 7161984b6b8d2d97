import { forSeats, type Seat } from '@dcdl/protocol';
import { matchAfter } from '@dcdl/rules';
import { matchBegunBy } from '../content-id.js';
import type { GameRow } from './rows.js';

export type MatchRow = Pick<
  GameRow,
  'id' | 'match_id' | 'match_game' | 'match_wins_a' | 'match_wins_b' | 'match_winner'
>;

export type Meeting = MatchRow &
  Pick<GameRow, 'played_at' | 'format' | 'status' | 'winner' | 'total_a' | 'total_b'> &
  Pick<GameRow, 'match_label' | 'match_wins_needed' | 'match_opener_margin'> &
  /** The people, whatever entries they played under. */
  Record<Seat, string> & {
    /** One of them has played someone else since they last met. */
    interrupted?: boolean;
  };

interface OpenMatch {
  id: string;
  label: string | null;
  format: string;
  played: number;
  wins: Map<string, number>;
}

/** Where each game of two people stands in its match. The games are in order of time. */
export function matchStandings(meetings: readonly Meeting[]): MatchRow[] {
  let open: OpenMatch[] = [];
  let latest: OpenMatch | undefined;

  function continuedBy({ match_id: id, match_label: label, format, interrupted }: Meeting): OpenMatch | undefined {
    if (label === null) return open.find((match) => match.id === id);
    const alike = open.filter((match) => match.format === format);
    if (label !== '') return alike.findLast((match) => match.label === label);
    return interrupted ? undefined : alike.find((match) => match === latest);
  }

  return meetings.map((game) => {
    const match = continuedBy(game) ?? {
      id: game.match_label === null ? game.match_id : matchBegunBy(game.id),
      label: game.match_label,
      format: game.format,
      played: 0,
      wins: new Map<string, number>(),
    };
    const after = matchAfter(
      { id: match.id, game: match.played + 1, wins: forSeats((seat) => match.wins.get(game[seat]) ?? 0) },
      { wins: game.match_wins_needed, openerMargin: game.match_opener_margin },
      game.winner,
      { a: game.total_a, b: game.total_b },
    );
    if (game.status === 'finished') match.played++;
    match.wins.set(game.a, after.wins.a).set(game.b, after.wins.b);
    open = [...open.filter((other) => other !== match), ...(after.winner ? [] : [match])];
    latest = match;
    return {
      id: game.id,
      match_id: match.id,
      match_game: after.game,
      match_wins_a: after.wins.a,
      match_wins_b: after.wins.b,
      match_winner: after.winner,
    };
  });
}
