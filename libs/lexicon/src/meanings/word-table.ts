// Rows of tab-separated cells, in the order of their first cell as tiles spell it. They are searched where they lie.
import { readFile, stat } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { foldWord } from '@dcdl/solver';

const NEWLINE = 10;

const opened = new Map<string, { stamp: string; lines: Promise<Buffer> }>();

/** Rows of one key keep their order. No cell may hold a tab or a line break. */
export function packTable(rows: string[][]): Promise<Buffer> {
  const keyed = rows.map((row) => ({ key: foldWord(row[0] ?? ''), line: `${row.join('\t')}\n` }));
  keyed.sort((one, other) => Number(one.key > other.key) - Number(one.key < other.key));
  return promisify(gzip)(keyed.map(({ line }) => line).join(''), { level: 9 });
}

/** A file that was replaced is read again, so a running server needs no restart. */
export async function openTable(path: string): Promise<Buffer> {
  const { ino, size, mtimeMs } = await stat(path);
  const stamp = `${ino} ${size} ${mtimeMs}`;
  const known = opened.get(path);
  if (known?.stamp === stamp) return known.lines;
  const lines = readFile(path).then((bytes) => promisify(gunzip)(bytes));
  opened.set(path, { stamp, lines });
  return lines;
}

export const allRows = (table: Buffer): string[][] =>
  String(table)
    .split('\n')
    .slice(0, -1)
    .map((line) => line.split('\t'));

/** The rows whose first cell is this word, whatever its case and accents. */
export function rowsOf(table: Buffer, word: string): string[][] {
  const wanted = foldWord(word);
  const rowAt = (start: number) => {
    const next = table.indexOf(NEWLINE, start) + 1;
    const cells = table.toString('utf8', start, next - 1).split('\t');
    return { cells, key: foldWord(cells[0] ?? ''), next };
  };
  let [low, high] = [0, table.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const start = middle === 0 ? 0 : table.lastIndexOf(NEWLINE, middle - 1) + 1;
    const { key, next } = rowAt(start);
    if (key < wanted) low = next;
    else high = start;
  }
  const rows: string[][] = [];
  while (low < table.length) {
    const { cells, key, next } = rowAt(low);
    if (key !== wanted) break;
    rows.push(cells);
    low = next;
  }
  return rows;
}
