import { foldWord } from '@dcdl/solver';
import type { Lemma } from '../src/hunspell/dictionary.js';

/** Endings that French and English spell differently in the same word. */
const COGNATE_ENDINGS: [RegExp, string[]][] = [
  [/$/, ['']],
  [/E$/, ['', 'Y', 'ED']],
  [/TE$/, ['TY']],
  [/IE$/, ['Y']],
  [/IQUE$/, ['IC', 'ICAL', 'ICS']],
  [/EUR$/, ['OR', 'ER', 'OUR']],
  [/EUX$/, ['OUS']],
  [/IF$/, ['IVE']],
  [/EL$/, ['AL']],
  [/AIRE$/, ['ARY', 'AR']],
  [/OIRE$/, ['ORY']],
  [/IER$/, ['Y']],
  [/ER$/, ['', 'E', 'ATE']],
  [/IR$/, ['', 'E', 'ISH']],
  [/E?MENT$/, ['LY', 'ELY']],
];

const LEARNED = /(?:ISME|ISTE|IQUE|OSE|ITE|INE|YLE|OIDE|LOGIE|METRE|GRAPH.+|ACEE|IDE|AGE|OIR|ILITE)$|Y.*[A-Z]{3}|PH|TH/;

/** How much each sign adds to the log-odds that a lemma is a common one. */
const WEIGHTS = {
  grammatical: 1.9,
  reviewedVerb: 0.2,
  unreviewedVerb: -0.7,
  fromReviewedVerb: 0.7,
  cognate: 1.6,
  family: 0.3,
  compounds: 0.7,
  length: -0.2,
  learned: -0.9,
  foreign: -1.3,
  hyphenated: -2,
};
type Evidence = Record<keyof typeof WEIGHTS, number>;

/** A tenth of the lemmas score less than the first, and a twentieth more than the second. */
const RARE = -3.4;
const PLAIN = 0.6;

/**
 * Grammalecte's list has no frequencies, so plainness is estimated from what it does show, and from how common the
 * word's English twin is. `englishPlainness` rates folded English words.
 */
export function frenchPlainness(
  lemmas: readonly Lemma[],
  englishPlainness: ReadonlyMap<string, number>,
): (lemma: Lemma) => number {
  const evidenceOf = evidenceReader(lemmas, englishPlainness);
  return (lemma) => {
    const evidence = evidenceOf(lemma);
    const score = (Object.keys(WEIGHTS) as (keyof Evidence)[]).reduce(
      (sum, sign) => sum + WEIGHTS[sign] * evidence[sign],
      0,
    );
    return Math.min(1, Math.max(0, (score - RARE) / (PLAIN - RARE)));
  };
}

function evidenceReader(
  lemmas: readonly Lemma[],
  englishPlainness: ReadonlyMap<string, number>,
): (lemma: Lemma) => Evidence {
  const stemOf = (key: string) => key.slice(0, Math.max(4, key.length - 2));
  const family = new Map<string, number>();
  const compounds = new Map<string, number>();
  const reviewedStems = new Map<string, number>();
  const count = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);
  for (const lemma of lemmas) {
    const key = foldWord(lemma.spelling);
    for (let end = 4; end <= key.length; end++) count(family, key.slice(0, end));
    for (let start = 2; start <= key.length - 4; start++) count(compounds, key.slice(start));
    if (lemma.spelling.includes('-')) for (const part of lemma.spelling.split('-')) count(compounds, foldWord(part));
    if (isReviewedVerb(lemma)) count(reviewedStems, key.slice(0, -2));
  }

  return (lemma) => {
    const key = foldWord(lemma.spelling);
    const cognates = COGNATE_ENDINGS.filter(([ending]) => ending.test(key)).flatMap(([ending, english]) =>
      english.map((replacement) => englishPlainness.get(key.replace(ending, replacement)) ?? 0),
    );
    return {
      grammatical: Number(lemma.tags.includes('po:mg')),
      reviewedVerb: Number(isReviewedVerb(lemma)),
      unreviewedVerb: Number(lemma.tags.some((tag) => /^po:v.*zz$/.test(tag))),
      fromReviewedVerb: Number(
        Array.from({ length: 6 }, (_, cut) => key.slice(0, key.length - cut)).some(
          (stem) => stem.length > 3 && reviewedStems.has(stem),
        ),
      ),
      cognate: key.length > 4 ? Math.max(...cognates) ** 2 : 0,
      family: Math.log(1 + Math.min(12, family.get(stemOf(key)) ?? 0)),
      compounds: Math.log(1 + Math.min(8, compounds.get(key) ?? 0)),
      length: Math.max(5, key.length),
      learned: Number(LEARNED.test(key)),
      foreign: Number(/[KWZ]|SH|OO|[AO]$|UM$|ING$/.test(key)),
      hyphenated: Number(/[-’']/.test(lemma.spelling)),
    };
  };
}

/** The editors describe how a verb is used, starting with those in use; the others' tags end in `zz`. */
function isReviewedVerb({ tags }: Lemma): boolean {
  return tags.some((tag) => /^po:v\d/.test(tag) && !tag.endsWith('zz'));
}
