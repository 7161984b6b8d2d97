import { forSeats, seatOf, type Audience, type Claim, type Format, type Seat } from '@dcdl/protocol';
import { boardRules } from '../kinds/registry.js';
import type { Board } from '../state.js';
import { recordOf } from './board.js';
import { nextBeat, toldPart } from './paced-reveal.js';
import { seesSecrets } from './round-rules.js';

const BEFORE_TIME_IS_UP: Board['phase'][] = ['drawing', 'ready', 'thinking'];

export function viewBoard(state: Board, audience: Audience, format: Format): Board {
  const board = { ...state, turn: nextBeat(state, format)?.seat ?? state.turn };
  if (seesSecrets(audience)) return { ...board, points: board.points ?? recordOf(board, format)?.points ?? null };
  const seesBest = board.bestRevealed || (audience === 'host' && !BEFORE_TIME_IS_UP.includes(board.phase));
  const claims = forSeats((seat) => visibleClaim(board, seat, audience, format));
  const turned = board.faceDown ? boardRules(board).withoutLast(board, board.faceDown) : board;
  return seesBest ? { ...turned, claims } : { ...turned, claims, best: null, picked: undefined };
}

function visibleClaim({ claims, phase, told }: Board, seat: Seat, audience: Audience, format: Format): Claim | null {
  const claim = claims[seat];
  if (!claim || phase === 'scored' || format.play.style === 'home' || told?.[seat].verdict) return claim;
  // The accented spelling would tell that the dictionary has the word.
  const unjudged = { ...claim, spelling: null, verdict: null };
  if (seatOf(audience) === seat) return unjudged;
  if (phase !== 'judging') return null;
  return told ? toldPart(unjudged, told[seat]) : unjudged;
}
