import { foldWord } from '@dcdl/solver';
import { cellError, type TableRow } from './read-table.js';
import { readDay, readWhole, readWholes } from './values.js';

/** Null for an empty cell. */
export function wholeIn<Column extends string>(
  row: TableRow<Column>,
  column: NoInfer<Column>,
  min: number,
  max: number,
): number | null {
  return row.cells[column] ? requiredWholeIn(row, column, min, max) : null;
}

export function requiredWholeIn<Column extends string>(
  row: TableRow<Column>,
  column: NoInfer<Column>,
  min: number,
  max: number,
): number {
  const value = readWhole(row.cells[column]);
  if (value !== null && value >= min && value <= max) return value;
  throw cellError(row, column, {
    fr: `il faut un nombre entier de ${min} à ${max}.`,
    en: `it must be a whole number from ${min} to ${max}.`,
  });
}

/** Text on one line, without what a database or a workbook could not store. */
export function textIn<Column extends string>(row: TableRow<Column>, column: NoInfer<Column>, max: number): string {
  const text = row.cells[column].replace(/[\p{Cc}\p{Surrogate}\s]+/gu, ' ').trim();
  if (text.length <= max) return text;
  throw cellError(row, column, {
    fr: `le texte dépasse ${max} caractères.`,
    en: `it is longer than ${max} characters.`,
  });
}

export function tilesIn<Column extends string>(row: TableRow<Column>, column: NoInfer<Column>): number[] {
  const tiles = readWholes(row.cells[column]) ?? [];
  if (tiles.length >= 2 && tiles.length <= 6 && tiles.every((tile) => tile >= 1 && tile <= 1000)) return tiles;
  throw cellError(row, column, {
    fr: 'il faut de 2 à 6 plaques, de 1 à 1000, séparées par des espaces.',
    en: 'it must be 2 to 6 tiles, from 1 to 1000, separated by spaces.',
  });
}

export function lettersIn<Column extends string>(row: TableRow<Column>, column: NoInfer<Column>): string {
  const letters = foldWord(row.cells[column].replace(/[,;./]/g, ''));
  if (/^[A-Z]{2,12}$/.test(letters)) return letters;
  throw cellError(row, column, { fr: 'il faut de 2 à 12 lettres.', en: 'it must be 2 to 12 letters.' });
}

export function unknownName<Column extends string>(row: TableRow<Column>, column: NoInfer<Column>, names: object) {
  const choice = Object.keys(names).join(', ');
  return cellError(row, column, { fr: `il faut l’un de ces noms : ${choice}.`, en: `it must be one of ${choice}.` });
}

/** YYYY-MM-DD, or null for an empty cell. */
export function dayIn<Column extends string>(row: TableRow<Column>, column: NoInfer<Column>): string | null {
  const day = readDay(row.cells[column]);
  if (day !== null || !row.cells[column]) return day;
  throw cellError(row, column, {
    fr: 'il faut une date qui existe, jour avant le mois, comme 25/03/2024 ou 2024-03-25.',
    en: 'it must be a real date, day before month, such as 25/03/2024 or 2024-03-25.',
  });
}
