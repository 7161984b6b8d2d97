import { otherSeat, type Claim, type GameCommand, type GameEvent, type Seat } from '@dcdl/protocol';
import { decideClock, isTicking, readyClock, started, stopped } from '../clock.js';
import { NOT_YOUR_TURN } from '../permissions.js';
import { isRefusal, type Decision } from '../refusal.js';
import { homePlayer } from '../scoring/letters.js';
import type { Board, Table } from '../state.js';
import { decideDraw, isBlank, nextDraw } from './board-draws.js';
import { viewBoard } from './board-view.js';
import { evolveBoard, isBestFitForAir, judgeClaim, overlongAnnouncement, recordOf } from './board.js';
import { demonstrate, GIVEN_UP } from './home-demonstration.js';
import { nextBy, type RoundRules } from './round-rules.js';

/** A letters or numbers round at home: both think, then each announces and demonstrates in turn. */
export const homeBoard: RoundRules<Board, Board> = {
  decide(board, command, table) {
    if (board.phase === 'scored')
      return command.type === 'reveal-best' && !board.bestRevealed ? [{ type: 'best-revealed' }] : null;
    if (command.type === 'redraw') return isBlank(board) ? null : [{ type: 'draw-discarded' }];
    if (board.phase === 'drawing') return thinkOnceDrawn(board, decideDraw(board, command, table), table);
    if (board.turn && 'seat' in command && command.seat !== board.turn) return NOT_YOUR_TURN;
    if (board.turn && board.phase === 'demonstrating') return decideDemonstration(board, board.turn, command, table);

    const timed = decideClock(board.clock, command, table.now);
    if (timed?.[0]?.type !== 'clock-ended') return timed ?? decideInTime(board, command, table);
    return board.turn ? announce(board, board.turn, null, table) : [...timed, askToAnnounce(board.lead, table)];
  },

  evolve: evolveBoard,

  next(board, format) {
    if (board.phase === 'scored') return null;
    if (board.phase === 'drawing') return nextDraw(board, format);
    if (board.clock.state === 'paused' || board.clock.state === 'ready')
      return nextBy('resume-clock', { type: 'start-clock' });
    return board.phase === 'thinking' ? nextBy('end-clock', { type: 'end-clock' }) : { action: 'await-player' };
  },

  view: viewBoard,
};

function thinkOnceDrawn(board: Board, drawn: Decision | null, { now }: Table): Decision | null {
  const complete = Array.isArray(drawn) && drawn.some((event) => 'best' in event && event.best);
  return complete ? [...drawn, { type: 'clock-started', clock: started(board.clock, now) }] : drawn;
}

function askToAnnounce(seat: Seat, { format: { play }, now }: Table): GameEvent {
  const seconds = play.style === 'home' ? play.announceSeconds : 0;
  return { type: 'turn-given', seat, phase: 'announcing', clock: started(readyClock(seconds), now) };
}

function decideInTime(board: Board, command: GameCommand, table: Table): Decision | null {
  if (!isTicking(board.clock, table.now)) return null;
  if (command.type === 'ready' && board.phase === 'thinking' && !board.locked[command.seat]) {
    const ready: GameEvent = { type: 'player-ready', seat: command.seat };
    return board.locked[otherSeat(command.seat)] ? [ready, askToAnnounce(board.lead, table)] : [ready];
  }
  if (command.type !== 'announce' || board.phase !== 'announcing') return null;
  const { seat, announced } = command;
  return overlongAnnouncement(board, announced, table.format) ?? announce(board, seat, announced, table);
}

/** Announcing nothing, or 0, is a pass. */
function announce(board: Board, seat: Seat, announced: number | null, table: Table): GameEvent[] {
  const clock = stopped(board.clock, 'over', table.now);
  const judged = judgeClaim(board, { announced, answer: '' }, table.dictionary);
  // Only a result that is a tile is proven with no demonstration.
  const claim = judged && !judged.verdict?.accepted ? { ...judged, verdict: null } : judged;
  return [{ type: 'clock-ended', clock }, ...claimAndGoOn({ ...board, clock }, seat, claim, table)];
}

function decideDemonstration(board: Board, seat: Seat, command: GameCommand, table: Table): Decision | null {
  const claim = board.claims[seat];
  if (!claim) return null;
  if (command.type === 'give-up') return claimAndGoOn(board, seat, { ...claim, verdict: GIVEN_UP }, table);
  if (command.type === 'claim' && board.kind === 'letters') {
    return claimAndGoOn(
      board,
      seat,
      judgeClaim(board, { announced: claim.announced, answer: command.answer }, table.dictionary),
      table,
    );
  }
  if (command.type !== 'demonstrate' || board.kind !== 'numbers') return null;
  const further = demonstrate(board.tiles, claim, command.operation);
  if (isRefusal(further)) return further;
  return further.verdict ? claimAndGoOn(board, seat, further, table) : [{ type: 'claim-made', seat, claim: further }];
}

function claimAndGoOn(before: Board, seat: Seat, claim: Claim | null, table: Table): GameEvent[] {
  const board = { ...before, claims: { ...before.claims, [seat]: claim } };
  return [{ type: 'claim-made', seat, claim }, ...whatFollows(board, seat, table)];
}

function whatFollows(board: Board, seat: Seat, table: Table): GameEvent[] {
  const claim = board.claims[seat];
  const toDemonstrate = (player: Seat): GameEvent[] => [
    { type: 'turn-given', seat: player, phase: 'demonstrating', clock: board.clock },
  ];
  const otherHasChance = seat === board.lead;
  if (board.kind === 'numbers') {
    if (claim && !claim.verdict) return toDemonstrate(seat);
    const endsRound = claim && (!claim.verdict?.accepted || claim.announced === board.target);
    if (otherHasChance && !endsRound) return [askToAnnounce(otherSeat(seat), table)];
  } else if (board.phase === 'announcing') {
    if (otherHasChance) return [askToAnnounce(otherSeat(seat), table)];
    const player = homePlayer(board.lead, board.claims);
    if (player) return toDemonstrate(player);
  }
  const record = recordOf(board, table.format);
  if (!record) return [];
  return isBestFitForAir(board)
    ? [{ type: 'round-scored', record }, { type: 'best-revealed' }]
    : [{ type: 'round-scored', record }];
}
