import type { Seat } from './basics.js';
import type { Actor, Audience } from './roles.js';

export type PerSeat<T> = Record<Seat, T>;

export const SEATS = ['a', 'b'] as const;

export const otherSeat = (seat: Seat): Seat => (seat === 'a' ? 'b' : 'a');

export const forSeats = <T>(valueOf: (seat: Seat) => T): PerSeat<T> => ({ a: valueOf('a'), b: valueOf('b') });

/** Of two seats, one that is empty goes to the champion, unless the champion has the other. */
export function withChampion<T extends { id: string | null }>(
  seated: PerSeat<T | null>,
  champion?: T,
): PerSeat<T | null> {
  const named = seated.a ?? seated.b;
  return named && champion && named.id !== champion.id ? forSeats((seat) => seated[seat] ?? champion) : seated;
}

export function seatOf(role: Actor['role'] | Audience): Seat | null {
  if (role === 'podium-a') return 'a';
  return role === 'podium-b' ? 'b' : null;
}
