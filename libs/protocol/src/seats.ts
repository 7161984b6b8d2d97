import type { Seat } from './basics.js';

export type PerSeat<T> = Record<Seat, T>;

export const SEATS = ['a', 'b'] as const;

export const otherSeat = (seat: Seat): Seat => (seat === 'a' ? 'b' : 'a');

export const forSeats = <T>(valueOf: (seat: Seat) => T): PerSeat<T> => ({ a: valueOf('a'), b: valueOf('b') });
