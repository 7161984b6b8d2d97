import type { Theme } from '@dcdl/protocol';
import { bytesOf } from './theme-files.js';

/** Whatever a font's own metrics, its capitals stand in the middle of their line. */
const DESCRIPTORS = { weight: '1 1000', ascentOverride: '95%', descentOverride: '25%', lineGapOverride: '0%' };

/** A theme's files are named after their content, so two themes can share a font and never mistake one. */
const familyOf = (file: string) => `dcdl-${file}`;

const fallbackFamilyOf = (file: string) => `dcdl-fallback-${file}`;
export const isFallbackFamily = (family: string) => family.includes(fallbackFamilyOf(''));

/** A file that the browser cannot read is left out, and the next font stands in for it. */
export async function loadFonts(theme: Theme): Promise<void> {
  const { fallback, ...roles } = theme.fonts;
  const files = new Map([
    ...Object.values(roles).flatMap((font) => font.files.map((file) => [familyOf(file), file] as const)),
    ...(fallback?.files ?? []).map((file) => [fallbackFamilyOf(file), file] as const),
  ]);
  await Promise.all(
    [...files].map(([family, file]) => addFont(theme, family, file).catch((error) => console.error(file, error))),
  );
}

/** For each role, a value for the `font` shorthand; and the fallback's families. */
export function fontProperties({ fonts: { fallback, ...roles } }: Theme): [string, string][] {
  const last = [...(fallback?.files ?? []).map(fallbackFamilyOf), 'sans-serif'];
  const shorthands = Object.entries(roles).map(([role, { files, weight }]): [string, string] => {
    const families = new Set([...files, ...roles.text.files].map(familyOf));
    return [`--${role}-font`, `${weight} 1em/1.1 ${[...families, ...last].join()}`];
  });
  return [...shorthands, ['--fallback-family', last.join()]];
}

async function addFont(theme: Theme, family: string, file: string): Promise<void> {
  if ([...document.fonts].some((face) => face.family === family)) return;
  document.fonts.add(await new FontFace(family, bytesOf(theme, file), DESCRIPTORS).load());
}
