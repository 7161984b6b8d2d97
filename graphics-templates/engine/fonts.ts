import type { Theme } from '@dcdl/protocol';
import { bytesOf } from './theme-files.js';

/** Whatever a font's own metrics, its capitals stand in the middle of their line. */
const DESCRIPTORS = { weight: '1 1000', ascentOverride: '95%', descentOverride: '25%', lineGapOverride: '0%' };

/** A theme's files are named after their content, so two themes can share a font and never mistake one. */
const familyOf = (file: string) => `dcdl-${file}`;

/** A file that the browser cannot read is left out, and the next font stands in for it. */
export async function loadFonts(theme: Theme): Promise<void> {
  const files = new Set(Object.values(theme.fonts).flatMap((font) => font.files));
  await Promise.all([...files].map((file) => addFont(theme, file).catch((error) => console.error(file, error))));
}

/** For each role, a value for the `font` shorthand. */
export const fontProperties = ({ fonts }: Theme): [string, string][] =>
  Object.entries(fonts).map(([role, { files, weight }]) => {
    const families = new Set([...files, ...fonts.text.files].map(familyOf));
    return [`--${role}-font`, `${weight} 1em/1.1 ${[...families, 'sans-serif'].join()}`];
  });

async function addFont(theme: Theme, file: string): Promise<void> {
  const family = familyOf(file);
  if ([...document.fonts].some((face) => face.family === family)) return;
  document.fonts.add(await new FontFace(family, bytesOf(theme, file), DESCRIPTORS).load());
}
