/** What a spreadsheet would run as a formula, or turn into a date as it does 10-4, behind any apostrophes. */
const MISREAD = /^'*(?:\s*[=+\-@＝＋－＠]|\d{1,2}[-/]\d{1,2}$)/;

/** CSV has no cell types: a leading apostrophe keeps such text as text. */
export function guardText(text: string): string {
  return MISREAD.test(text) ? `'${text}` : text;
}

/** A workbook needs no guard, but for text that would be taken for a guarded one. */
export const guardInWorkbook = (text: string): string => (text.startsWith("'") ? guardText(text) : text);

/** The apostrophe stays in the cell when a spreadsheet opens the CSV, and so reaches a workbook saved from it. */
export function unguardText(text: string): string {
  return text.startsWith("'") && MISREAD.test(text) ? text.slice(1) : text;
}
