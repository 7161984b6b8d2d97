import { foldWord } from '@dcdl/solver';

export interface Row {
  line: number;
  text: string;
}

/** How a list's rows are cut into columns, and which of them holds the words. */
export interface Layout {
  cellsOf(text: string): string[];
  /** How many rows of titles and headings stand above the words. */
  top: number;
  /** Counted from 1. Null when only the list's owner can tell. */
  column: number | null;
}

/** The rows that the layout is told from. */
const SAMPLE_ROWS = 200;

const COLUMN_TITLE = /^(?:mots?|words?|graphies?|formes?|entrées?|orthographe|ortho)$/i;
const TITLE_ROWS = 10;

const mostly = <T>(all: readonly T[], holds: (one: T) => boolean) => all.filter(holds).length * 2 > all.length;

/** The word of a cell, without the quotes and bullet before it, or the marks, count, flags and notes after it. */
export function wordIn(cell: string): string {
  return cell
    .replace(/["«»“”]/g, '')
    .replace(/^\s*(?:[-•*]|\d+[.)])\s/, '')
    .replace(/[*#~^$%</([{;,|:=+!?†°§¹²³].*|\s[-–—\d].*|\.\s*$/u, '')
    .trim()
    .replace(/\s+/g, ' ')
    .normalize('NFC')
    .toLowerCase();
}

export function layoutOf(rows: readonly Row[]): Layout {
  const texts = rows.slice(0, SAMPLE_ROWS).map(({ text }) => text);
  const separator = ['\t', ';', '|'].find((one) => mostly(texts, (text) => text.includes(one))) ?? '\t;|,';
  const bySeparator = cutter(separator);
  const spaces = usualSpaces(texts.map((text) => bySeparator(text)[0] ?? ''));
  const cellsOf = (text: string) => {
    const [first = '', ...others] = bySeparator(text);
    if (spaces === 0) return [first, ...others];
    const parts = first.split(/\s+/);
    return [...parts.slice(0, spaces), parts.slice(spaces).join(' '), ...others];
  };
  const table = texts.map(cellsOf);

  const heading = headingOf(table);
  if (heading) return { cellsOf, top: heading.row + 1, column: heading.column + 1 };
  const top = table.length > 1 && /^\d+$/.test(texts[0] ?? '') ? 1 : 0;
  const keys = table.slice(top).map((cells) => cells.map((cell) => foldWord(wordIn(cell))));
  const [first = 0, ...others] = (keys.at(-1) ?? [])
    .map((_, index) => index)
    .filter((index) => mostly(keys, (row) => /^\p{L}+$/u.test(row[index] ?? '')));
  const sorted = (key = '') => [...key].sort().join('');
  const isIndex = others.some((other) => mostly(keys, (row) => row[first] === sorted(row[other])));
  // Words with only a space between them may be columns, a phrase or a definition.
  const isUnsure = isIndex || (spaces > 0 && others.includes(first + 1));
  return { cellsOf, top, column: isUnsure ? null : first + 1 };
}

/** How many spaces most cells have before any closing counts. Those part columns; a further one is inside a word. */
function usualSpaces(cells: readonly string[]): number {
  const counts = cells
    .map((cell) => cell.split(/\s+/))
    .map((parts) => parts.findLastIndex((part) => /\p{L}/u.test(part)));
  return Math.max(0, counts.sort((a, b) => a - b)[(counts.length - 1) >> 1] ?? 0);
}

/** Cuts a row at any of the separators, but not between quotes. */
function cutter(separators: string): (text: string) => string[] {
  const cell = new RegExp(`(?:^|[${separators}])( *"[^"]*"[^${separators}]*|[^${separators}]*)`, 'g');
  return (text) => Array.from(` ${text}`.matchAll(cell), ([, found = '']) => found.trim());
}

/** A heading names the words' column and another, under nothing but titles. A lone "mot" is a word. */
function headingOf(table: readonly string[][]): { row: number; column: number } | null {
  const filled = (cells: string[]) => cells.filter((cell) => /\p{L}/u.test(cell)).length;
  const row = table.slice(0, TITLE_ROWS).findIndex((cells) => filled(cells) > 1);
  const titles = table[row]?.map(wordIn) ?? [];
  const column = titles.findIndex((title) => COLUMN_TITLE.test(title));
  const isHeading = column >= 0 && row < table.length - 1 && mostly(table.slice(row), (cells) => cells.length > 1);
  return isHeading &&
    new Set(titles).size > 1 &&
    table.slice(0, row).every((cells) => cells.filter(Boolean).length === 1)
    ? { row, column }
    : null;
}
