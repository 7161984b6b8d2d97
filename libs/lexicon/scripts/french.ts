import { foldWord, type Entry } from '@dcdl/solver';
import type { Form, Lemma } from '../src/hunspell/dictionary.js';
import { isConjugated, playableForms } from '../src/hunspell/playable.js';
import { frenchPlainness } from './french-plainness.js';

/** What an inflected form, and a conjugated one, lose in plainness against their lemma. */
const INFLECTED = 0.1;
const CONJUGATED_FORM = 0.3;

/** Any unit takes any prefix, but few people have met a "zeptogramme" or a "kilohenry". */
const EVERYDAY_MULTIPLE = /^(?:kilo|hecto|déci|centi|milli)(?:mètre|gramme|litre)/;

export interface FrenchEntry extends Entry {
  conjugated: boolean;
}

export function frenchEntries(
  all: readonly Lemma[],
  offensive: ReadonlySet<string>,
  english: readonly Entry[],
): FrenchEntry[] {
  const lemmas = all
    .map((lemma) => ({ ...lemma, forms: playableForms(lemma) }))
    .filter(({ forms }) => forms.length > 0);
  const plainestLast = [...english].sort((a, b) => a.plainness - b.plainness);
  const plainnessOf = frenchPlainness(
    lemmas,
    new Map(plainestLast.map(({ spelling, plainness }) => [foldWord(spelling), plainness])),
  );
  return lemmas.flatMap((lemma) => {
    const plainness = plainnessOf(lemma);
    return lemma.forms.map((form) => ({
      spelling: form.spelling,
      plainness: Math.max(0, plainness - lossOf(form, lemma)),
      offensive: offensive.has(lemma.spelling),
      conjugated: isConjugated(form),
    }));
  });
}

function lossOf(form: Form, lemma: Lemma): number {
  if (form.prefix && !EVERYDAY_MULTIPLE.test(form.spelling)) return 1;
  if (isConjugated(form)) return CONJUGATED_FORM;
  return form.spelling === lemma.spelling ? 0 : INFLECTED;
}
