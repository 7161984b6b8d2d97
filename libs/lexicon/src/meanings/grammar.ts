import { installedPath } from '@dcdl/files';
import { foldWord } from '@dcdl/solver';
import { openTable, rowsOf } from './word-table.js';

export interface Analysis {
  word: string;
  lemma: string;
  grammar: string;
}

export const grammarFile = (): string => installedPath('libs', 'lexicon', 'data', 'fr-grammar.tsv.gz');

/** Grammalecte's tags, in the order in which they are said. In the file, each is one letter: its place here. */
export const TERMS = Object.entries({
  nom: 'nom',
  v: 'verbe',
  adj: 'adjectif',
  adv: 'adverbe',
  pro: 'pronom',
  det: 'déterminant',
  prep: 'préposition',
  cj: 'conjonction',
  interj: 'interjection',
  nb: 'nombre',
  loc: 'élément de locution',
  infi: 'infinitif',
  ppre: 'participe présent',
  ppas: 'participe passé',
  ipre: 'indicatif présent',
  iimp: 'imparfait',
  ipsi: 'passé simple',
  ifut: 'futur',
  cond: 'conditionnel',
  spre: 'subjonctif présent',
  simp: 'subjonctif imparfait',
  impe: 'impératif',
  mas: 'masculin',
  fem: 'féminin',
  sg: 'singulier',
  pl: 'pluriel',
  inv: 'invariable',
});

export const letterOfTerm = (index: number): string => String.fromCharCode(65 + index);

const placeOf = (tag: string) => TERMS.findIndex(([each]) => each === tag);

function worded(letters: string): string {
  const between = (from: string, to?: string) =>
    TERMS.flatMap(([, term], index) =>
      index >= placeOf(from) && (!to || index < placeOf(to)) && letters.includes(letterOfTerm(index)) ? term : [],
    );
  const parts = [between('nom', 'infi').join(' et '), between('infi', 'mas').join(' ou '), between('mas').join(' ')];
  return parts.filter(Boolean).join(', ');
}

/** Every reading of a French word. Accents, where it is given with some, must match. */
export async function analysesOf(typed: string): Promise<Analysis[]> {
  const wanted = typed.normalize('NFC').toLowerCase();
  const all = rowsOf(await openTable(grammarFile()), typed).map(([word = '', cut, ending = '', letters = '']) => ({
    word,
    lemma: word.slice(0, word.length - Number(cut)) + ending,
    grammar: worded(letters),
  }));
  const exact = all.filter(({ word }) => word === wanted);
  return exact.length > 0 && wanted !== foldWord(typed).toLowerCase() ? exact : all;
}
