export interface AffixRule {
  strip: string;
  add: string;
  condition: RegExp;
  /** Whether it combines with an affix at the word's other end. */
  combines: boolean;
  /** The flags of the word that it makes. */
  flags: string[];
  tags: string[];
}

/** What a Hunspell `.aff` file says. */
export interface Affixes {
  prefixes: Map<string, AffixRule[]>;
  suffixes: Map<string, AffixRule[]>;
  readFlags(text: string): string[];
  /** Whether the flags hold the one that a directive such as NEEDAFFIX names. */
  marks(flags: readonly string[], ...directives: string[]): boolean;
}

const FLAG_SHAPES: Record<string, RegExp> = { long: /../gu, num: /\d+/g };

/** Elisions and possessives are left out: "l’arbre" and "cat’s" are not words of their own. */
export function readAffixes(text: string): Affixes {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim().split(/\s+/));
  const settings = new Map(lines.map(([directive = '', value = '']) => [directive, value]));
  const flagShape = FLAG_SHAPES[settings.get('FLAG') ?? ''] ?? /./gu;
  // The first line counts the aliases, so that each stands at its own number.
  const aliases = lines.filter(([directive]) => directive === 'AF').map(([, flags = '']) => flags);
  const readFlags = (flags: string): string[] => (aliases[Number(flags) || NaN] ?? flags).match(flagShape) ?? [];

  const rulesOf = (kind: 'PFX' | 'SFX') => {
    const rules = new Map<string, AffixRule[]>();
    const combining = new Set<string>();
    for (const [directive, flag = '', strip = '', affix = '', condition = '.', ...tags] of lines) {
      if (directive !== kind) continue;
      const [add = '', flags = ''] = affix.split('/');
      if (!rules.has(flag)) rules.set(flag, []);
      const isHeading = /^[YN]$/.test(strip) && /^[1-9]\d*$/.test(affix);
      if (isHeading && strip === 'Y') combining.add(flag);
      if (isHeading || /^['’]/.test(add) || (kind === 'PFX' && /['’]/.test(add))) continue;
      rules.get(flag)?.push({
        strip: strip === '0' ? '' : strip,
        add: add === '0' ? '' : add,
        condition: new RegExp(kind === 'PFX' ? `^${patternOf(condition)}` : `${patternOf(condition)}$`),
        combines: combining.has(flag),
        flags: readFlags(flags),
        tags,
      });
    }
    return rules;
  };
  return {
    prefixes: rulesOf('PFX'),
    suffixes: rulesOf('SFX'),
    readFlags,
    marks: (flags, ...directives) => directives.some((directive) => flags.includes(settings.get(directive) ?? '')),
  };
}

/** A condition knows only dots and sets of letters, and has no ranges. */
function patternOf(condition: string): string {
  const literal = (text: string) => text.replace(/[\\^$*+?(){}|[\]-]/g, '\\$&');
  return condition.replace(/\[(\^?)([^\]]*)\]|./g, (whole, not: string, set: string | undefined) =>
    set === undefined ? literal(whole) : `[${not}${literal(set)}]`,
  );
}
