import { definitionIn, JUDGES, openGlossaries } from './glossaries.js';
import { analysesOf, type Analysis } from './grammar.js';

export interface Meaning extends Analysis {
  definition: string | null;
}

/** Every reading of a word. One that French lacks has a reading, with no grammar, only if a glossary defines it. */
export async function define(
  typed: string,
  { data, french = true }: { data?: string; french?: boolean } = {},
): Promise<Meaning[]> {
  const [analyses, glossaries] = await Promise.all([french ? analysesOf(typed) : [], openGlossaries(data)]);
  // The judges define the word that was played, and a dictionary its lemma.
  const definitionOf = ({ word, lemma }: Analysis) =>
    glossaries
      .flatMap(({ name, table }) =>
        (name === JUDGES ? [word, lemma] : [lemma, word]).map((each) => definitionIn(table, each)),
      )
      .find(Boolean) ?? null;
  const word = typed.normalize('NFC').toLowerCase();
  const readings = analyses.length > 0 ? analyses : [{ word, lemma: word, grammar: '' }];
  return readings
    .map((reading) => ({ ...reading, definition: definitionOf(reading) }))
    .filter(({ definition }) => analyses.length > 0 || definition);
}
