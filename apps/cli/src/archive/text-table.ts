import type { Cell, Table } from '@dcdl/sheets';

/** A terminal must not act on what a name holds. */
export const printable = (text: string) => text.replace(/\p{Cc}/gu, ' ');

function textOf(cell: Cell | undefined): string {
  if (cell instanceof Date) return cell.toLocaleDateString('sv');
  return printable(String(cell ?? ''));
}

/** Aligned columns, with numbers to the right. A column with nothing in it is left out. */
export function textTable({ columns, rows }: Table): string {
  if (rows.length === 0) return 'Nothing matches.';
  const shown = columns
    .map((heading, index) => {
      const cells = rows.map((row) => textOf(row[index]));
      const width = cells.reduce((widest, cell) => Math.max(widest, cell.length), heading.length);
      const numeric = rows.some((row) => typeof row[index] === 'number');
      const padded = [heading, ...cells].map((cell) => (numeric ? cell.padStart(width) : cell.padEnd(width)));
      return cells.some(Boolean) ? padded : [];
    })
    .filter((column) => column.length > 0);
  return Array.from({ length: rows.length + 1 }, (_, line) =>
    shown
      .map((column) => column[line])
      .join('  ')
      .trimEnd(),
  ).join('\n');
}
