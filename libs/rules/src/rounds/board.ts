// What letters and numbers rounds share, in a studio and at home.
import {
  otherSeat,
  type Claim,
  type ClaimEntry,
  type Format,
  type GameEvent,
  type LettersRecord,
  type NumbersRecord,
  type Refusal,
} from '@dcdl/protocol';
import type { Dictionary } from '@dcdl/solver';
import { readyClock } from '../clock.js';
import { refuse } from '../refusal.js';
import { judgeWord, lettersPoints } from '../scoring/letters.js';
import { judgeCalculation, numbersPoints } from '../scoring/numbers.js';
import type { Board } from '../state.js';

export function blankBoard(
  { kind, number, section, lead }: Pick<Board, 'kind' | 'number' | 'section' | 'lead'>,
  at: number,
  format: Format,
): Board {
  const blank = {
    number,
    section,
    lead,
    attempt: 0,
    phase: 'drawing' as const,
    since: at,
    turn: lead,
    clock: readyClock(format[kind].seconds),
    claims: { a: null, b: null },
    locked: { a: false, b: false },
    points: null,
    best: null,
    bestRevealed: false,
  };
  return kind === 'letters' ? { ...blank, kind, letters: '' } : { ...blank, kind, tiles: [], target: null };
}

export function evolveBoard(board: Board, event: GameEvent, at: number, format: Format): Board {
  const enter = (phase: Board['phase']) => ({ phase, since: phase === board.phase ? board.since : at });
  const studio = format.play.style === 'studio';
  switch (event.type) {
    case 'letters-drawn': {
      if (board.kind !== 'letters') return board;
      const { letters, best } = event;
      const asker = letters.length % 2 === 0 ? board.lead : otherSeat(board.lead);
      return best ? { ...board, ...enter('ready'), letters, best, turn: null } : { ...board, letters, turn: asker };
    }
    case 'numbers-drawn':
      if (board.kind !== 'numbers') return board;
      return { ...board, ...enter('ready'), tiles: event.tiles, target: event.target, best: event.best, turn: null };
    case 'draw-discarded':
      return { ...blankBoard(board, at, format), attempt: board.attempt + 1 };
    case 'clock-started':
      return { ...board, ...(board.phase === 'ready' && enter('thinking')), clock: event.clock };
    case 'clock-paused':
      return { ...board, clock: event.clock };
    case 'clock-reset':
      return { ...board, ...(studio && { ...enter('ready'), turn: null }), clock: event.clock };
    case 'clock-ended':
      return { ...board, ...(studio && { ...enter('claiming'), turn: board.lead }), clock: event.clock };
    case 'claim-made':
      return {
        ...board,
        claims: { ...board.claims, [event.seat]: event.claim },
        locked: { ...board.locked, [event.seat]: true },
      };
    case 'claim-overruled':
      return {
        ...board,
        claims: { ...board.claims, [event.seat]: { ...board.claims[event.seat], verdict: event.verdict } },
      };
    case 'player-ready':
      return { ...board, locked: { ...board.locked, [event.seat]: true } };
    case 'turn-given':
      return { ...board, phase: event.phase, since: at, turn: event.seat, clock: event.clock };
    case 'claims-shown':
      return { ...board, ...enter('judging') };
    case 'round-scored':
      return { ...board, ...enter('scored'), turn: null, points: event.record.points };
    case 'best-revealed':
      return { ...board, bestRevealed: true };
    default:
      return board;
  }
}

export const judgeClaim = (board: Board, entry: ClaimEntry, dictionary: Dictionary): Claim | null =>
  board.kind === 'letters' ? judgeWord(board.letters, entry, dictionary) : judgeCalculation(board.tiles, entry);

/** The round as it would be recorded now; null until the draw is complete. */
export function recordOf(board: Board, format: Format): LettersRecord | NumbersRecord | null {
  const { number, section, lead, claims } = board;
  if (board.kind === 'letters') {
    const { kind, letters, best } = board;
    return best && { kind, number, section, lead, claims, letters, best, points: lettersPoints(format, board) };
  }
  const { kind, tiles, target, best } = board;
  if (!best || target === null) return null;
  return {
    kind,
    number,
    section,
    lead,
    claims,
    tiles,
    target,
    best,
    points: numbersPoints(format, { lead, target, claims, best }),
  };
}

/** An offensive word goes on air only when the operator asks for it by name. */
export const isBestFitForAir = (board: Board): boolean => board.kind === 'numbers' || !board.best?.offensive;

export function overlongAnnouncement(
  board: Board,
  announced: number | null | undefined,
  format: Format,
): Refusal | null {
  const { count } = format.letters;
  if (board.kind !== 'letters' || (announced ?? 0) <= count) return null;
  return refuse('too-long', `annoncez une longueur de 0 à ${count}`, `announce a length from 0 to ${count}`);
}
