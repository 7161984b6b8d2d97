import { read, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { excerpt, SheetError } from '../sheet-error.js';
import { cellText } from './cell-text.js';
import type { Grid, Line } from './grid.js';
import { SHEET_LIMITS } from './limits.js';
import { unpacked } from './unpack.js';
import { readXls } from './xls.js';

const OPTIONS = { dense: true, cellNF: true, cellFormula: false, cellHTML: false };

/** Every sheet of an XLSX, XLS or ODS file. */
export async function readWorkbook(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const file = Buffer.from(bytes);
    const isZip = file.toString('latin1', 0, 2) === 'PK';
    // The library writes in its options.
    const book = isZip ? read(await unpacked(file), { ...OPTIONS }) : await readXls(file, OPTIONS);
    if (book.SheetNames.length === 0) throw new Error('it has no sheet');
    return book.SheetNames.map((name) => gridOf(book, name));
  } catch (error) {
    throw error instanceof SheetError ? error : unreadable(error instanceof Error ? error.message : String(error));
  }
}

function gridOf(book: WorkBook, name: string): Grid {
  const sheet = book.Sheets[name];
  // The library leaves out a sheet that it cannot read, and its games would be lost in silence.
  if (!sheet) throw new Error(`sheet "${name}"`);
  // In XLS, a chart sheet holds a copy of the cells that it draws.
  const lines = sheet['!type'] === 'chart' ? [] : linesOf(sheet, Boolean(book.Workbook?.WBProps?.date1904));
  return { name, lines, separated: false };
}

/** Only the cells that exist are visited, so a far one costs no more than a near one. */
function linesOf(sheet: WorkSheet, from1904: boolean): Line[] {
  return Object.entries(sheet['!data'] ?? {}).flatMap(([index, row]) => {
    const cells: string[] = [];
    for (const [column, cell] of Object.entries(row)) {
      const text = cellText(cell, from1904);
      // One cell past the limit is enough to tell a header that is too wide.
      if (text) cells[Math.min(Number(column), SHEET_LIMITS.columns)] = text;
    }
    return cells.length > 0 ? [{ row: Number(index) + 1, cells: Array.from(cells, (text = '') => text) }] : [];
  });
}

function unreadable(cause: string): SheetError {
  if (/password-protected|encrypt/i.test(cause)) {
    return new SheetError('protected-workbook', {
      fr: 'Ce classeur est protégé par un mot de passe ; enregistrez-en une copie sans mot de passe.',
      en: 'This workbook has a password; save a copy with no password.',
    });
  }
  return new SheetError('bad-workbook', {
    fr: `Ce fichier est abîmé ou n’est pas un classeur XLSX, XLS ou ODS (${excerpt(cause)}) ; enregistrez-le de nouveau en XLSX ou en CSV.`,
    en: `This file is damaged or is not an XLSX, XLS or ODS workbook (${excerpt(cause)}); save it again as XLSX or CSV.`,
  });
}
