import { foldWord, isKey } from '@dcdl/solver';

export interface WordList {
  words: string[];
  /** Entries that tiles cannot spell. */
  skipped: { line: number; text: string }[];
}

const COLUMN_TITLE = /^(?:mots?|words?|graphies?|formes?|entrées?|orthographe|ortho)$/i;
const SEPARATORS = /[\t;,|]/;

/**
 * One word a line. A spreadsheet's further columns, a Hunspell file's flags and `#` comments are left out. A file of a
 * single line is a list of words with commas, semicolons or spaces between them.
 */
export function readWordList(text: string): WordList {
  const rows = text
    .split(/\r\n?|[\n\u0085\u2028]/)
    .map((row, i) => ({ line: i + 1, text: row.replace(/\p{Cf}|[^\P{Cc}\t]/gu, '').trim() }))
    .filter(({ text }) => !/^(?:"?#|sep=.$|[\s;,|"]*$)/.test(text));
  const [first] = rows;
  if (first && rows.length > 1 && isHeading(first.text)) rows.shift();
  const entries =
    first && rows.length === 1 && rows[0] === first
      ? first.text
          .split(/[\s;,|]+/)
          .filter(Boolean)
          .map((text) => ({ line: first.line, text }))
      : rows;

  const list: WordList = { words: [], skipped: [] };
  for (const entry of entries) {
    const word = firstCell(entry.text);
    // Tiles spell "pause-café" but not "pomme de terre", nor a word with its definition.
    if (isKey(foldWord(word)) && !/\s/.test(word)) list.words.push(word);
    else list.skipped.push({ line: entry.line, text: entry.text.slice(0, 60) });
  }
  return list;
}

function firstCell(row: string): string {
  const [cell = ''] = row.split(SEPARATORS, 1);
  return cell
    .replace(/[#/].*/, '')
    .replace(/["«»“”]/g, '')
    .trim()
    .normalize('NFC')
    .toLowerCase();
}

/** A Hunspell file starts with its number of words, and a table with its titles. A lone "mot" is a word. */
function isHeading(row: string): boolean {
  return /^\d+$/.test(row) || (COLUMN_TITLE.test(firstCell(row)) && /[\t;,|].*\p{L}/u.test(row));
}
