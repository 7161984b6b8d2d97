import type { Wording } from '@dcdl/protocol';
import { excerpt, located, SheetError, type Place } from '../sheet-error.js';
import { readCsv } from './csv.js';
import { TITLE_ROWS, type Grid, type Line } from './grid.js';
import { enforceLimit } from './limits.js';
import { nameFinder } from './names.js';

export interface TableShape<Column extends string> {
  /** Each column with its other headings. Columns that are not listed are ignored. */
  columns: Record<Column, readonly string[]>;
  required: readonly NoInfer<Column>[];
}

/** Cells are trimmed, and empty where the file has no such column. */
export interface TableRow<Column extends string> {
  place: Place;
  cells: Record<Column, string>;
}

type Finder<Column> = (heading: string) => Column | undefined;

/** The rows of a CSV file, or of every sheet of an XLSX workbook that has the required columns. */
export async function readTable<Column extends string>(
  bytes: Uint8Array,
  shape: TableShape<Column>,
): Promise<TableRow<Column>[]> {
  enforceLimit('bytes', bytes.length);
  const find = nameFinder(shape.columns);
  const known = (cells: string[]) => new Set(cells.flatMap((cell) => find(cell) ?? []));
  const grids = await readGrids(bytes, (cells) => known(cells).size);

  const tables = grids.flatMap((grid) => {
    const header = grid.lines.slice(0, TITLE_ROWS + 1).find(({ cells }) => {
      const columns = known(cells);
      return shape.required.every((column) => columns.has(column));
    });
    return header ? [{ grid, header }] : [];
  });
  if (tables.length === 0) throw missingHeader(grids, shape, known);
  return tables.flatMap(({ grid, header }) =>
    rowsUnder(header, grid, tables.length > 1 ? grid.name : null, shape, find),
  );
}

/** An error about one cell, which names its row and its value. */
export function cellError<Column extends string>(
  { place, cells }: TableRow<Column>,
  column: NoInfer<Column>,
  cause: Wording,
): SheetError {
  return new SheetError('bad-value', located(place, cause, { column, value: cells[column] }));
}

async function readGrids(bytes: Uint8Array, headerScore: (cells: string[]) => number): Promise<Grid[]> {
  const signature = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (signature === 'd0cf11e0') {
    throw new SheetError('old-workbook', {
      fr: 'Ce classeur est au format XLS ou protégé par un mot de passe ; enregistrez-le en XLSX ou en CSV, sans mot de passe.',
      en: 'This workbook is in the XLS format or has a password; save it as XLSX or CSV, with no password.',
    });
  }
  if (signature !== '504b0304') return [readCsv(bytes, headerScore)];
  const { readXlsx } = await import('./xlsx.js');
  return readXlsx(bytes);
}

function rowsUnder<Column extends string>(
  header: Line,
  grid: Grid,
  sheet: string | null,
  shape: TableShape<Column>,
  find: Finder<Column>,
): TableRow<Column>[] {
  const columns = header.cells.map(find);
  const blank = Object.fromEntries(Object.keys(shape.columns).map((column) => [column, ''])) as Record<Column, string>;
  // Long lists repeat their header on each page.
  const repeatsHeader = (line: Line) =>
    shape.required.every((name) => find(line.cells[columns.indexOf(name)] ?? '') === name);

  return grid.lines
    .filter((line) => line.row > header.row && !repeatsHeader(line))
    .map((line) => {
      const row = { place: { row: line.row, sheet }, cells: { ...blank } };
      line.cells.forEach((value, index) => {
        if (value && index >= columns.length) throw strayCell(row.place, value);
        const column = columns[index];
        if (!column || !value) return;
        if (row.cells[column] && row.cells[column] !== value) {
          throw cellError(row, column, {
            fr: `une autre colonne du même nom dit « ${excerpt(value)} » ; n’en gardez qu’une.`,
            en: `another column of the same name says "${excerpt(value)}"; keep only one.`,
          });
        }
        row.cells[column] = value;
      });
      return row;
    })
    .filter(({ cells }) => Object.values(cells).some(Boolean));
}

/** A separator inside an unquoted cell shifts every cell after it, which must not pass unseen. */
function strayCell(place: Place, value: string): SheetError {
  return new SheetError(
    'too-many-cells',
    located(place, {
      fr: `« ${excerpt(value)} » dépasse la dernière colonne ; mettez entre guillemets toute cellule qui contient le séparateur.`,
      en: `"${excerpt(value)}" is past the last column; put quotes around any cell that holds the separator.`,
    }),
  );
}

function missingHeader<Column extends string>(
  grids: Grid[],
  shape: TableShape<Column>,
  known: (cells: string[]) => Set<Column>,
): SheetError {
  const candidates = grids.flatMap(({ lines }) => lines.slice(0, TITLE_ROWS + 1)).map(({ cells }) => known(cells));
  if (candidates.length === 0) return new SheetError('empty', { fr: 'Le fichier est vide.', en: 'The file is empty.' });
  const nearest = candidates.reduce((best, columns) => (columns.size > best.size ? columns : best));
  const missing = shape.required
    .filter((column) => !nearest.has(column))
    .map((column) => [column, ...shape.columns[column].slice(0, 1)].join(' / '))
    .join(', ');
  return new SheetError('no-header', {
    fr: `Aucune ligne d’en-tête ne nomme ces colonnes : ${missing}.`,
    en: `No header row names these columns: ${missing}.`,
  });
}
