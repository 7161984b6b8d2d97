import { readAffixes, type Affixes, type AffixRule } from './affixes.js';

/** A line of a Hunspell dictionary, with every form that its affix rules give. */
export interface Lemma {
  line: number;
  spelling: string;
  /** Morphological fields, such as `po:nom`. */
  tags: string[];
  forms: Form[];
  /** Its case may not change, which is the mark of a symbol. */
  keepsCase: boolean;
  forbidden: boolean;
}

export interface Form {
  spelling: string;
  tags: string[];
  /** Such as the "kilo" of "kilogramme"; empty for most forms. */
  prefix: string;
}

/** A form, with the flags that say what may be added to it. */
interface Stem extends Form {
  flags: string[];
}

/** With no affixes, each lemma is its own only form. */
export function* readHunspell(affixText: string, dictionary: string): Generator<Lemma> {
  const affixes = readAffixes(affixText);
  for (const [index, row] of dictionary.split(/\r\n?|\n/).entries()) {
    const [, spelling, flagText = '', fields = ''] = ENTRY.exec(row.trim()) ?? [];
    if (!spelling || /^\d+$/.test(spelling)) continue;
    const flags = affixes.readFlags(flagText);
    const tags = fields.split(/\s+/).filter(Boolean);
    yield {
      line: index + 1,
      spelling,
      tags,
      forms: formsOf({ spelling, tags, flags, prefix: '' }, affixes),
      keepsCase: affixes.marks(flags, 'KEEPCASE'),
      forbidden: affixes.marks(flags, 'FORBIDDENWORD'),
    };
  }
}

const ENTRY = /^([^\s/#]+)(?:\/(\S*))?(.*)/;

function formsOf(lemma: Stem, affixes: Affixes): Form[] {
  const rulesFor = (rules: Affixes['prefixes'], flags: string[]) => flags.flatMap((flag) => rules.get(flag) ?? []);
  const suffixed = (stem: Stem, rules = rulesFor(affixes.suffixes, stem.flags)) =>
    rules.flatMap((rule) => withSuffix(stem, rule));

  const lemmaSuffixes = rulesFor(affixes.suffixes, lemma.flags);
  const once = suffixed(lemma, lemmaSuffixes);
  const prefixed = rulesFor(affixes.prefixes, lemma.flags).flatMap((rule) => [
    ...withPrefix(lemma, rule).flatMap((stem) => [stem, ...suffixed(stem)]),
    ...suffixed(
      lemma,
      lemmaSuffixes.filter(({ combines }) => combines && rule.combines),
    ).flatMap((stem) => withPrefix(stem, rule)),
  ]);
  return [lemma, ...once, ...once.flatMap((stem) => suffixed(stem)), ...prefixed].filter(
    ({ flags }) => !affixes.marks(flags, 'NEEDAFFIX', 'PSEUDOROOT', 'ONLYINCOMPOUND', 'CIRCUMFIX'),
  );
}

function withSuffix(stem: Stem, { strip, add, condition, flags, tags }: AffixRule): Stem[] {
  if (!stem.spelling.endsWith(strip) || !condition.test(stem.spelling)) return [];
  const spelling = stem.spelling.slice(0, stem.spelling.length - strip.length) + add;
  return [{ spelling, flags, tags: [...stem.tags, ...tags], prefix: stem.prefix }];
}

function withPrefix(stem: Stem, { strip, add, condition, flags }: AffixRule): Stem[] {
  if (!stem.spelling.startsWith(strip) || !condition.test(stem.spelling)) return [];
  return [{ spelling: add + stem.spelling.slice(strip.length), flags, tags: stem.tags, prefix: add }];
}
