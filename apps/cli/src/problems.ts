import { MAX_TARGET, MAX_TILE, MAX_TILES, foldWord } from '@dcdl/solver';

export interface NumbersProblem {
  target: number;
  tiles: number[];
}

/** The most letters in a draw. */
export const MAX_LETTERS = 30;

const LARGEST_USUAL_TILE = 100;

/** What clubs print between the tiles and the target, and between one tile and the next. "8 -4" is a negative tile. */
const TARGET_SIGN = /[-=]+>|[/|:=→⇒>]|\b(?:pour|cible|total|target|for)\b/i;
const DASH = /(?<=\d)[\p{Pd}−·•](?=\d)|\s[\p{Pd}−·•]\s/u;

const numbersIn = (text: string) =>
  text.split(DASH).flatMap((part) => part.split(/[\s,;"()[\]\u200b-\u200f]+/).filter(Boolean));

/** The target comes first, unless a sign sets the last number apart, or a dashed draw ends on its only large one. */
function targetAndTiles(text: string): string[] {
  const parts = text
    .split(TARGET_SIGN)
    .map(numbersIn)
    .filter(({ length }) => length > 0);
  const all = parts.flat();
  const endsOnTarget =
    parts.length === 2
      ? all.length > 2 && parts[1]?.length === 1
      : DASH.test(text) && all.findIndex((number) => Number(number) > LARGEST_USUAL_TILE) === all.length - 1;
  return endsOnTarget ? [...all.slice(-1), ...all.slice(0, -1)] : all;
}

/** "594 8 4 4 6 8 9", or as clubs print it: "5-7-8-1-9-4 / 308". */
export function readNumbersProblem(text: string): NumbersProblem {
  const [target, ...tiles] = targetAndTiles(text.normalize('NFKC'));
  if (target === undefined || tiles.length === 0 || tiles.length > MAX_TILES) {
    throw new Error(
      `a problem is a target and then 1 to ${MAX_TILES} tiles, or the tiles, "/" and the target, not ${quote(text)}`,
    );
  }
  return {
    target: readNumber('the target', target, MAX_TARGET),
    tiles: tiles.map((tile) => readNumber('a tile', tile, MAX_TILE)),
  };
}

/** Letters in any case, with or without accents and separators. */
export function readLettersProblem(text: string): string {
  const letters = foldWord(text.replace(/[,;"]/g, ''));
  const stranger = /[^A-Z]/u.exec(letters)?.[0];
  if (stranger) throw new Error(`a draw holds only letters, not ${quote(stranger)}`);
  if (letters.length === 0 || letters.length > MAX_LETTERS) {
    throw new Error(`a draw has 1 to ${MAX_LETTERS} letters, not ${letters.length}`);
  }
  return letters;
}

function readNumber(what: string, text: string, max: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= 1 && value <= max) return value;
  throw new Error(`${what} must be a whole number from 1 to ${max}, not ${quote(text)}`);
}

function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
