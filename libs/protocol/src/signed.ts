/** Points that were added or taken off, as they are written: +5, −3 or 0. */
export const signed = (points: number): string => (points > 0 ? `+${points}` : String(points).replace('-', '−'));
