import { SSF, type CellObject } from '@e965/xlsx';
import { cleanCell } from './grid.js';
import { unguardText } from './text-guard.js';
import { isFormulaError, serialDay } from './values.js';

/** The library gives these no type. */
const formats = SSF as { is_date(format: string): boolean; format(format: string, value: number): string };

const DAYS_FROM_1900_TO_1904 = 1462;

/** A workbook's cell as text. An archived game is known by its texts, so these forms must not change. */
export function cellText({ t: type, v: value, w: shown = '', z: format }: CellObject, from1904: boolean): string {
  if (type === 'e') return isFormulaError(shown) ? shown : '#VALUE!';
  if (typeof value !== 'number') return unguardText(cleanCell(String(value ?? '')));
  // Excel itself shows 15 digits, which hides the noise of a formula's result.
  if (typeof format !== 'string' || !formats.is_date(format)) return String(Number(value.toPrecision(15)));
  const isTime = (value >= 0 && value < 1) || /\[(?:h+|m+|s+)\]/i.test(format);
  if (isTime) return formats.format('[hh]:mm:ss', value);
  return serialDay(from1904 ? value + DAYS_FROM_1900_TO_1904 : value) ?? '#NUM!';
}
