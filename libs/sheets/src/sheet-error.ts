import type { Refusal, Wording } from '@dcdl/protocol';

/** A row as the spreadsheet numbers it. `sheet` is named only when a workbook has several that are read. */
export interface Place {
  row: number;
  sheet: string | null;
}

/** Why a file was not read. */
export class SheetError extends Error {
  readonly refusal: Refusal;

  constructor(reason: string, message: Wording) {
    super(message.en);
    this.refusal = { reason, message };
  }
}

const QUOTED_LENGTH = 60;

/** A user's text, cut to fit in a one-line message. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, QUOTED_LENGTH * 2).replace(/[\p{Cc}\s]+/gu, ' ')];
  return characters.slice(0, QUOTED_LENGTH).join('') + (characters.length > QUOTED_LENGTH ? '…' : '');
}

/** Puts the row, and the cell if there is one, before a cause. */
export function located({ row, sheet }: Place, cause: Wording, cell?: { column: string; value: string }): Wording {
  const fr = [sheet === null ? `Ligne ${row}` : `Feuille « ${excerpt(sheet)} », ligne ${row}`];
  const en = [sheet === null ? `Row ${row}` : `Sheet "${excerpt(sheet)}", row ${row}`];
  if (cell) {
    fr.push(`${cell.column} ${cell.value ? `« ${excerpt(cell.value)} »` : 'vide'}`);
    en.push(`${cell.column} ${cell.value ? `"${excerpt(cell.value)}"` : 'is empty'}`);
  }
  return { fr: `${fr.join(', ')} : ${cause.fr}`, en: `${en.join(', ')}: ${cause.en}` };
}
