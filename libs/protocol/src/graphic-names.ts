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
  'sesame',
  'final',
  'standings',
  'winner',
  'strap',
  'head-to-head',
  'contestant-card',
  'leaderboard',
  'sponsor-board',
  'credits',
  'join-code',
  'line-up',
] as const;

/** The graphics that the operator may put up at any time. */
export const ON_DEMAND: (typeof GRAPHICS)[number][] = ['opening-title', 'name-straps', 'standings', 'line-up'];

export const LAYOUTS = ['lower', 'full', 'windows', 'wall'] as const;
export type Layout = (typeof LAYOUTS)[number];

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The holes of the `windows` layout, in pixels of a 1920×1080 picture. */
export const CAMERA_WINDOWS = {
  a: { x: 96, y: 54, width: 456, height: 516 },
  host: { x: 720, y: 54, width: 480, height: 270 },
  b: { x: 1368, y: 54, width: 456, height: 516 },
} satisfies Record<string, Rectangle>;
export type CameraWindow = keyof typeof CAMERA_WINDOWS;
