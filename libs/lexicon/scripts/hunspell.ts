/** A line of a Hunspell dictionary, with every form that its suffix rules give. */
export interface Lemma {
  spelling: string;
  flags: string[];
  /** Morphological fields, such as `po:nom`. */
  tags: string[];
  forms: Form[];
}

export interface Form {
  spelling: string;
  tags: string[];
}

interface SuffixRule {
  strip: string;
  add: string;
  condition: RegExp;
  tags: string[];
}

const NEEDS_AFFIX = '()';

/** Reads a dictionary whose flags are two characters long. Prefixes, which are elisions and units, are ignored. */
export function readHunspell(affixes: string, dictionary: string): Lemma[] {
  const rules = readSuffixRules(affixes);
  return dictionary
    .split(/\r?\n/)
    .slice(1)
    .filter(Boolean)
    .map((line) => {
      const [head = '', ...tags] = line.split(/\s+/);
      const [spelling = '', flagText = ''] = head.split('/');
      const flags: string[] = flagText.match(/../g) ?? [];
      const forms = flags
        .flatMap((flag) => rules.get(flag) ?? [])
        .filter(({ strip, condition }) => spelling.endsWith(strip) && condition.test(spelling))
        .map((rule) => ({
          spelling: spelling.slice(0, spelling.length - rule.strip.length) + rule.add,
          tags: [...tags, ...rule.tags],
        }));
      return { spelling, flags, tags, forms: flags.includes(NEEDS_AFFIX) ? forms : [{ spelling, tags }, ...forms] };
    });
}

function readSuffixRules(affixes: string): Map<string, SuffixRule[]> {
  const rules = new Map<string, SuffixRule[]>();
  const affix = (field: string) => field.replace(/\/.*/, '').replace(/^0$/, '');
  for (const line of affixes.split(/\r?\n/)) {
    const [kind, flag = '', strip = '', add = '', condition = '.', ...tags] = line.split(/\s+/);
    if (kind !== 'SFX') continue;
    const group = rules.get(flag);
    // The first line of a flag only counts its rules.
    if (group) group.push({ strip: affix(strip), add: affix(add), condition: new RegExp(`${condition}$`), tags });
    else rules.set(flag, []);
  }
  return rules;
}
