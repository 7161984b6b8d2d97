export const GRAPHICS = [
  'opening-title',
  'name-straps',
  'score-bug',
  'letters-board',
  'numbers-board',
  'clock',
  'claims',
  'calculation',
  'best',
  'duel-classic',
  'duel-nested',
  'duel-spelling',
  'duel-mental',
  'sprint',
  'tie-break',
  'final',
  'standings',
  'winner',
  'strap',
  'head-to-head',
  'contestant-card',
  'leaderboard',
  'line-up',
] as const;

/** The graphics that the operator may put up at any time. */
export const ON_DEMAND: (typeof GRAPHICS)[number][] = ['opening-title', 'name-straps', 'standings', 'line-up'];
