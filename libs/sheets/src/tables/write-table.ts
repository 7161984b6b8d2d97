import { stringify } from 'csv-stringify/sync';
import { guardInWorkbook, guardText } from './text-guard.js';

/** A date is written as its day in the local time zone. */
export type Cell = string | number | Date | null;

export interface Table {
  /** Names the sheet of a workbook. */
  title?: string;
  columns: readonly string[];
  rows: readonly (readonly Cell[])[];
}

export const TABLE_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
} as const;

export type TableFormat = keyof typeof TABLE_TYPES;

export async function writeTable(table: Table, format: TableFormat): Promise<Uint8Array> {
  // Without the byte order mark, Excel would read the accents as Windows-1252.
  return format === 'csv' ? new TextEncoder().encode(`\ufeff${csvText(table)}`) : writeXlsx(table);
}

/** CSV as a French Excel expects it: semicolons, decimal commas, and the day before the month. */
export const csvText = ({ columns, rows }: Table): string => csvRows([columns, ...rows]);

/** Rows alone, to write a long file in parts. */
export function csvRows(rows: Table['rows']): string {
  return stringify(
    rows.map((row) => row.map(csvCell)),
    // A spreadsheet set to another separator must not find a formula in the middle of a cell.
    { delimiter: ';', record_delimiter: 'windows', quoted_match: /[\r\n\t]|,(?!\d+$)/ },
  );
}

function csvCell(cell: Cell): string {
  if (cell === null) return '';
  if (typeof cell === 'string') return guardText(cell);
  if (typeof cell === 'number') return String(cell).replace('.', ',');
  return [cell.getDate(), cell.getMonth() + 1, cell.getFullYear()]
    .map((part) => String(part).padStart(2, '0'))
    .join('/');
}

async function writeXlsx({ title = '', columns, rows }: Table): Promise<Uint8Array> {
  const { default: writeWorkbook } = await import('write-excel-file/universal');
  const header = columns.map((value) => ({ value, fontWeight: 'bold' as const }));
  const widths = columns.map((column, index) =>
    rows.slice(0, 500).reduce((widest, row) => Math.max(widest, csvCell(row[index] ?? null).length), column.length),
  );
  const workbook = await writeWorkbook([header, ...rows.map((row) => row.map(xlsxCell))], {
    // Excel refuses a sheet's name that is longer, or has these characters.
    sheet:
      title
        .replace(/[[\]/\\:*?']/g, ' ')
        .slice(0, 31)
        .trim() || 'DCDL',
    stickyRowsCount: 1,
    columns: widths.map((width) => ({ width: Math.min(width, 50) + 2 })),
  }).toBlob();
  return new Uint8Array(await workbook.arrayBuffer());
}

function xlsxCell(cell: Cell) {
  if (cell === null || cell === '') return null;
  if (typeof cell === 'number') return cell;
  // The text format keeps the cell from turning into a formula when someone edits it.
  // XLSX reads _x0041_ as A, unless its first underscore is written in the same way.
  if (typeof cell === 'string')
    return { value: guardInWorkbook(cell).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_'), type: String, format: '@' };
  const value = new Date(Date.UTC(cell.getFullYear(), cell.getMonth(), cell.getDate()));
  return { value, type: Date, format: 'dd/mm/yyyy' };
}
