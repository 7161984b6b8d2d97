/** Letters that Unicode does not decompose. */
const LIGATURES: Record<string, string> = { Œ: 'OE', Æ: 'AE', Ø: 'O' };

/** Accents, invisible characters, spaces, hyphens and apostrophes. */
const SILENT = /[\p{M}\p{Cf}\s\p{Pd}−'’‘‛ʼ`′]/gu;

/** A word as tiles spell it: "Pause-café" is PAUSECAFE. What no tile can spell is kept, so that it fails. */
export function foldWord(text: string): string {
  if (/^[A-Za-z]*$/.test(text)) return text.toUpperCase();
  return text
    .normalize('NFKD')
    .replace(SILENT, '')
    .toUpperCase()
    .replace(/[ŒÆØ]/g, (ligature) => LIGATURES[ligature]!);
}
