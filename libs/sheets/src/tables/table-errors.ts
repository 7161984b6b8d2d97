import { excerpt, located, SheetError, type Place } from '../sheet-error.js';

/** A separator inside an unquoted cell shifts every cell after it, which must not pass unseen. */
export function strayCell(place: Place, value: string): SheetError {
  return new SheetError(
    'too-many-cells',
    located(place, {
      fr: `« ${excerpt(value)} » dépasse la dernière colonne ; mettez entre guillemets toute cellule qui contient le séparateur.`,
      en: `"${excerpt(value)}" is past the last column; put quotes around any cell that holds the separator.`,
    }),
  );
}

/** An error is not an empty cell: taken for one, it would change a score in silence. */
export function failedFormula(place: Place, column: string, value: string): SheetError {
  const cause = {
    fr: 'une formule a laissé cette erreur ; corrigez-la ou videz la cellule.',
    en: 'a formula left this error; mend it or empty the cell.',
  };
  return new SheetError('bad-value', located(place, cause, { column, value }));
}

export function missingHeadings(missing: string): SheetError {
  return new SheetError('no-header', {
    fr: `Aucune ligne d’en-tête ne nomme ces colonnes : ${missing}.`,
    en: `No header row names these columns: ${missing}.`,
  });
}

export function unknownHeadings(place: Place, unknown: string[], expected: string): SheetError {
  const headings = unknown.map(excerpt);
  return new SheetError(
    'unknown-columns',
    located(place, {
      fr: `rien ne serait lu sous ${headings.map((heading) => `« ${heading} »`).join(', ')} ; il faut au moins l’un de ces en-têtes : ${expected}.`,
      en: `nothing would be read under ${headings.map((heading) => `"${heading}"`).join(', ')}; at least one of these headings is needed: ${expected}.`,
    }),
  );
}
