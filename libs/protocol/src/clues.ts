/** The clues of a duel's two words, on one line. */
export const cluesOf = ({ theme, secondClue }: { theme: string; secondClue?: string }): string =>
  [theme, secondClue].filter(Boolean).join(' / ');
