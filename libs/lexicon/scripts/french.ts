import { foldWord, type Entry } from '@dcdl/solver';
import { frenchPlainness } from './french-plainness.js';
import type { Form, Lemma } from './hunspell.js';

const parts = (names: string) => new Set(names.split(' ').map((name) => `po:${name}`));

/** Proper nouns, titles, Roman numerals, affixes, errors and signs. */
const NOT_WORDS = parts('npr prn patr titr nbro pfx sfx err sign ponc div');
const CONJUGATED = parts('ipre iimp ipsi ifut cond spre simp impe');
const ALWAYS_PLAYABLE = parts('ppas ppre infi');

/** Symbols, units and forbidden words. */
const NOT_WORD_FLAGS = new Set(['||', 'U.', 'Um', 'Ui', '{}']);

/** Abbreviations, symbols and letters that carry no such flag. */
const ABBREVIATIONS = new Set(
  `æ av avr bibl cf chap circ cit coll cosh cotan déc div dpi éd env etc étym févr fig hab id janv juil lat ln nov oct
   œ pt qu réf rel sinh suppl tanh tél vs`.split(/\s+/),
);

/** What an inflected form, and a conjugated one, lose in plainness against their lemma. */
const INFLECTED = 0.1;
const CONJUGATED_FORM = 0.3;

export interface FrenchEntry extends Entry {
  conjugated: boolean;
}

export function frenchEntries(
  all: readonly Lemma[],
  offensive: ReadonlySet<string>,
  english: readonly Entry[],
): FrenchEntry[] {
  const lemmas = all.filter(
    (lemma) =>
      isWord(lemma) && !ABBREVIATIONS.has(lemma.spelling) && !lemma.flags.some((flag) => NOT_WORD_FLAGS.has(flag)),
  );
  const plainestLast = [...english].sort((a, b) => a.plainness - b.plainness);
  const plainnessOf = frenchPlainness(
    lemmas,
    new Map(plainestLast.map(({ spelling, plainness }) => [foldWord(spelling), plainness])),
  );
  return lemmas.flatMap((lemma) => {
    const plainness = plainnessOf(lemma);
    return lemma.forms.filter(isWord).map((form) => {
      const conjugated = isConjugated(form);
      const loss = conjugated ? CONJUGATED_FORM : form.spelling === lemma.spelling ? 0 : INFLECTED;
      return {
        spelling: form.spelling,
        plainness: Math.max(0, plainness - loss),
        offensive: offensive.has(lemma.spelling),
        conjugated,
      };
    });
  });
}

/** In lower case, and not an elision such as "jusqu’". */
function isWord({ spelling, tags }: Form): boolean {
  return /^[\p{Ll}’'-]*\p{Ll}$/u.test(spelling) && !tags.some((tag) => NOT_WORDS.has(tag));
}

function isConjugated({ tags }: Form): boolean {
  return tags.some((tag) => CONJUGATED.has(tag)) && !tags.some((tag) => ALWAYS_PLAYABLE.has(tag));
}
