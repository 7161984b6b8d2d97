import type { Form, Lemma } from '../src/hunspell/dictionary.js';
import { isConjugated, playableForms } from '../src/hunspell/playable.js';
import { letterOfTerm, TERMS } from '../src/meanings/grammar.js';

/** These tags have kinds, such as `prodem`, and a verb's tells how it is used. */
const FAMILY = /^(v(?=\d)|pro|det|cj|loc|prep)|adv/;

function lettersOf({ tags }: Form): string {
  const names = tags
    .filter((tag) => /^(po|is):/.test(tag))
    .map((tag) => FAMILY.exec(tag.slice(3))?.[0] ?? tag.slice(3));
  return TERMS.flatMap(([tag], index) => (names.includes(tag) ? letterOfTerm(index) : [])).join('');
}

/** The word; how many of its last letters to cut, and what to add, to make its lemma; its grammar. */
function rowOf(form: Form, lemma: Lemma): string[] {
  const { spelling, prefix, tags } = form;
  const base = prefix + (tags.find((tag) => tag.startsWith('st:'))?.slice(3) ?? lemma.spelling);
  let shared = 0;
  while (shared < spelling.length && spelling[shared] === base[shared]) shared++;
  return [spelling, String(spelling.length - shared), base.slice(shared), lettersOf(form)];
}

/** The readings that the game accepts come first. */
export function grammarRows(lemmas: readonly Lemma[]): string[][] {
  const forms = lemmas.flatMap((lemma) => playableForms(lemma).map((form) => ({ form, lemma })));
  forms.sort((one, other) => Number(isConjugated(one.form)) - Number(isConjugated(other.form)));
  return [...new Set(forms.map(({ form, lemma }) => rowOf(form, lemma).join('\t')))].map((line) => line.split('\t'));
}
