/** Names a draw's own random stream. Undoing a draw and making it again gives the same one; only a redraw changes it. */
export const labelOf = (round: { number: number; attempt: number }, detail: string | number): string =>
  `${round.number}.${round.attempt}.${detail}`;

export const FINAL_LABEL = 'final';
