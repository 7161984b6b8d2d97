const LARGEST_USUAL_TILE = 100;

/** What clubs print between the tiles and the target, and between one tile and the next. "8 -4" is a negative tile. */
const TARGET_SIGN = /[-=]+>|[/|:=→⇒>]|\b(?:pour|cible|total|target|for)\b/i;
const DASH = /(\d)[\p{Pd}−·•](?=\d)|\s[\p{Pd}−·•]\s/gu;

const numbersIn = (text: string) =>
  text
    .replace(DASH, '$1 ')
    .split(/[\s,;"()[\]\u200b-\u200f]+/)
    .filter(Boolean);

/** The target comes first, unless a sign sets the last number apart, or a dashed draw ends on its only large one. */
export function targetAndTiles(printed: string): string[] {
  const text = printed.normalize('NFKC');
  const parts = text
    .split(TARGET_SIGN)
    .map(numbersIn)
    .filter(({ length }) => length > 0);
  const all = parts.flat();
  const endsOnTarget =
    parts.length === 2
      ? all.length > 2 && parts[1]?.length === 1
      : text.search(DASH) >= 0 && all.findIndex((number) => Number(number) > LARGEST_USUAL_TILE) === all.length - 1;
  return endsOnTarget ? [...all.slice(-1), ...all.slice(0, -1)] : all;
}
