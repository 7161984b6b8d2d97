import { forSeats, seatOf, type Audience, type Claim, type Format, type Seat } from '@dcdl/protocol';
import type { Board } from '../state.js';
import { recordOf } from './board.js';
import { seesSecrets } from './round-rules.js';

const BEFORE_TIME_IS_UP: Board['phase'][] = ['drawing', 'ready', 'thinking'];

export function viewBoard(board: Board, audience: Audience, format: Format): Board {
  if (seesSecrets(audience)) return { ...board, points: board.points ?? recordOf(board, format)?.points ?? null };
  const seesBest = board.bestRevealed || (audience === 'host' && !BEFORE_TIME_IS_UP.includes(board.phase));
  const claims = forSeats((seat) => visibleClaim(board, seat, audience, format));
  return seesBest ? { ...board, claims } : { ...board, claims, best: null };
}

function visibleClaim({ claims, phase }: Board, seat: Seat, audience: Audience, format: Format): Claim | null {
  const claim = claims[seat];
  if (!claim || phase === 'scored' || format.play.style === 'home') return claim;
  if (phase !== 'judging' && seatOf(audience) !== seat) return null;
  // The accented spelling would tell that the dictionary has the word.
  return { ...claim, spelling: null, verdict: null };
}
