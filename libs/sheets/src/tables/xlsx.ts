import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { excerpt, SheetError } from '../sheet-error.js';
import { cleanCell, type Grid } from './grid.js';
import { unguardText } from './text-guard.js';
import { enforceLimit } from './limits.js';
import { unpackXml } from './unpack.js';

const LAST_EXCEL_ROW = 1_048_576;

export async function readXlsx(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const parts = await unpackXml(bytes);
    if (!parts['xl/workbook.xml']) throw new Error('it holds no xl/workbook.xml');
    checkExtents(Object.values(parts));
    // The library takes only a zip: it is given the parts that were checked, stored as they are.
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      lines: data
        .map((cells, index) => ({ row: index + 1, cells: cells.map(cellText) }))
        .filter(({ cells }) => cells.some(Boolean)),
    }));
  } catch (error) {
    if (error instanceof SheetError) throw error;
    const detail = excerpt(error instanceof Error ? error.message : String(error));
    throw new SheetError('bad-workbook', {
      fr: `Ce classeur est abîmé ou n’est pas au format XLSX (${detail}) ; enregistrez-le de nouveau en XLSX ou en CSV.`,
      en: `This workbook is damaged or is not XLSX (${detail}); save it again as XLSX or CSV.`,
    });
  }
}

/** The library fills in every cell up to the furthest one, so a tiny file with one far cell could exhaust memory. */
function checkExtents(parts: Buffer[]): void {
  let filledRows = 0;
  let formattedRows = 0;
  for (const part of parts.filter((xml) => xml.includes('sheetData'))) {
    let lastFilled = 0;
    let last = 0;
    const tags = part
      .toString('latin1')
      .matchAll(/<(?:\w+:)?(row|c)\s[^<>]*?\br\s*=\s*["']([^"'<>]*)["'][^<>]{0,400}?(\/?)>/g);
    for (const [, tag, address = '', empty] of tags) {
      const [, letters = '', digits] = /^([A-Z]{0,3})(\d{1,7})$/.exec(address) ?? [];
      if (!digits) throw new Error(`bad address ${address}`);
      last = Math.max(last, Number(digits));
      if (tag === 'row' || empty) continue;
      lastFilled = Math.max(lastFilled, Number(digits));
      enforceLimit('rows', filledRows + lastFilled);
      enforceLimit(
        'columns',
        [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    filledRows += lastFilled;
    formattedRows += last;
    if (formattedRows > 4 * LAST_EXCEL_ROW) enforceLimit('rows', formattedRows);
  }
}

function cellText(value: unknown): string {
  if (value === null || value === undefined) return '';
  // A date cell has no time zone: the library gives its face value as UTC.
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '#DATE' : value.toISOString().slice(0, 10);
  // Excel itself shows 15 digits, which hides the noise of a formula's result.
  return typeof value === 'number' ? String(Number(value.toPrecision(15))) : unguardText(cleanCell(String(value)));
}
