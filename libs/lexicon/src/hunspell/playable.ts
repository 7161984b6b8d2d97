// What the show's rules refuse in a Hunspell dictionary. The tags are Grammalecte's; other dictionaries have none.
import type { Form, Lemma } from './dictionary.js';

const setOf = (words: string) => new Set(words.split(/\s+/));
const parts = (names: string) => new Set(names.split(' ').map((name) => `po:${name}`));

/** Proper nouns, Roman numerals, affixes, errors and signs. Not titles: "Mme" has its capital, and "maman" is one too. */
const NOT_WORDS = parts('npr prn patr nbro pfx sfx err sign ponc div');
const CONJUGATED = parts('ipre iimp ipsi ifut cond spre simp impe');
const ALWAYS_PLAYABLE = parts('ppas ppre infi');

/** Abbreviations, symbols and letters that nothing marks as such. */
const ABBREVIATIONS = setOf(
  `æ arccos arccosh arcsin arcsinh arctan arctanh av avr bibl cf chap circ cit coll cosh cotan cotanh déc div dpi éd env
   etc étym févr fig hab id janv juil lat ln mél nov oct œ pt qu réf rel sin sinh suppl tanh tél vs`,
);

/** A spelling checker needs each piece of "ab initio" or "big bang", and those pieces are no French words. */
const FOREIGN_PIECES = setOf(
  `ab abrupto abstracto absurdo ac ad æquo æternam al bad bene big cætera capella cappella cathedra causa cetera cœtera
   commodo contrario cujus dei die ecce extenso extremis extrémis facto feng fortiori frutti generis giorno grosso hoc
   hominem honoris ibn incognita incommodo infinitum initio intuitu ipso irato latere latéré libitum lingua low manu
   militari modo mortem mutandis mutatis nauseam nec new nihilo nunc orbi ovo patres personæ petto posteriori postériori
   priori professo profundis qua quanti quia quo sensu shui sine situ statu stricto sui urbi utero utéro vade valorem
   visu vitam vitro vivo vox`,
);

/** Marked as symbols, and nouns all the same. */
const NAMES_OF_UNITS = setOf('pH-mètre rad tep tex');

/** The lemma's forms that are words; none for a proper noun, a symbol, an abbreviation, an affix or a forbidden form. */
export function playableForms({ spelling, tags, forms, keepsCase, forbidden }: Lemma): Form[] {
  const isTagged = tags.some((tag) => tag.startsWith('po:'));
  if (isTagged && (ABBREVIATIONS.has(spelling) || FOREIGN_PIECES.has(spelling))) return [];
  if (isTagged && NAMES_OF_UNITS.has(spelling)) return forms.filter(({ prefix }) => !prefix);
  return forbidden || keepsCase ? [] : forms.filter(isWord);
}

/** In lower case but for a later part, as in "prie-Dieu"; not "anti-UV", nor an elision such as "jusqu’". */
function isWord({ spelling, tags }: Form): boolean {
  return (
    /^\p{Ll}(?:\p{Ll}|[’'-]\p{Lu}?)*\p{Ll}$/u.test(spelling.normalize('NFC')) && !tags.some((tag) => NOT_WORDS.has(tag))
  );
}

export function isConjugated({ tags }: Form): boolean {
  return tags.some((tag) => CONJUGATED.has(tag)) && !tags.some((tag) => ALWAYS_PLAYABLE.has(tag));
}
