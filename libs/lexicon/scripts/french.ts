import type { Entry } from '@dcdl/solver';
import type { Form, Lemma } from './hunspell.js';

const parts = (names: string) => new Set(names.split(' ').map((name) => `po:${name}`));

/** Proper nouns, titles, Roman numerals, affixes, errors and signs. */
const NOT_WORDS = parts('npr prn patr titr nbro pfx sfx err sign ponc div');
const CONJUGATED = parts('ipre iimp ipsi ifut cond spre simp impe');
const ALWAYS_PLAYABLE = parts('ppas ppre infi');

/** Symbols, units and forbidden words. */
const NOT_WORD_FLAGS = new Set(['||', 'U.', 'Um', 'Ui', '{}']);
const ABBREVIATIONS = new Set('etc av avr oct nov env fig hab dpi'.split(' '));

export interface FrenchEntry extends Entry {
  conjugated: boolean;
}

export function frenchEntries(lemmas: readonly Lemma[], offensive: ReadonlySet<string>): FrenchEntry[] {
  return lemmas
    .filter(({ spelling, flags }) => !ABBREVIATIONS.has(spelling) && !flags.some((flag) => NOT_WORD_FLAGS.has(flag)))
    .flatMap((lemma) =>
      lemma.forms.filter(isWord).map((form) => ({
        spelling: form.spelling,
        plainness: lemma.tags.some((tag) => tag.endsWith('zz'))
          ? 0.2
          : Math.min(1, Math.max(0, 1.2 - lemma.spelling.length / 10)),
        offensive: offensive.has(lemma.spelling),
        conjugated: isConjugated(form),
      })),
    );
}

function isWord({ spelling, tags }: Form): boolean {
  return /^[\p{Ll}’'-]+$/u.test(spelling) && !tags.some((tag) => NOT_WORDS.has(tag));
}

function isConjugated({ tags }: Form): boolean {
  return tags.some((tag) => CONJUGATED.has(tag)) && !tags.some((tag) => ALWAYS_PLAYABLE.has(tag));
}
