import type { ThemeChoice } from './air.js';

/** Where the server gives the theme that a picture names. */
export const themePath = ({ name, version }: ThemeChoice): string =>
  `/api/themes/${encodeURIComponent(name)}?version=${encodeURIComponent(version)}`;
