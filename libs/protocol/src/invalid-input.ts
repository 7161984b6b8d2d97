import type { z } from 'zod';
import type { Wording } from './basics.js';
import { aboutField, CAUSES, pastLimit } from './causes.js';
import { fieldName } from './field-names.js';

const MOST_TOLD = 3;
const LONGEST_KEY = 60;

export interface Fault {
  path: PropertyKey[];
  cause: Wording;
}

const TYPES: Record<string, Wording> = {
  number: CAUSES.number,
  int: CAUSES.whole,
  string: CAUSES.text,
  boolean: CAUSES.yesOrNo,
  array: CAUSES.list,
  object: CAUSES.group,
};

const MEASURED: Record<string, 'text' | 'list'> = { string: 'text', array: 'list' };

function causeOf(issue: z.core.$ZodIssue): Wording {
  if (issue.input === undefined && issue.code !== 'custom') return CAUSES.missing;
  const own = Object.values(CAUSES).find(({ en }) => en === issue.message);
  if (own) return own;
  switch (issue.code) {
    case 'invalid_type':
      return TYPES[issue.expected] ?? CAUSES.invalid;
    case 'too_small':
      return pastLimit('least', Number(issue.minimum), MEASURED[issue.origin] ?? 'number');
    case 'too_big':
      return pastLimit('most', Number(issue.maximum), MEASURED[issue.origin] ?? 'number');
    case 'invalid_format':
      return issue.format === 'uuid' ? CAUSES.id : CAUSES.invalid;
    case 'invalid_value': {
      const values = issue.values.map((value) => JSON.stringify(value)).join(', ');
      return { fr: `doit être l’une de ces valeurs : ${values}`, en: `must be one of ${values}` };
    }
    case 'unrecognized_keys': {
      const key = issue.keys[0]?.slice(0, LONGEST_KEY);
      return { fr: `n’a pas de champ "${key}"`, en: `has no field named "${key}"` };
    }
    default:
      return CAUSES.invalid;
  }
}

/** The input as its schema reads it, or its first faults, one for each field. */
export function checkInput<T>(schema: z.ZodType<T>, input: unknown): { value: T } | { faults: Fault[] } {
  const checked = schema.safeParse(input);
  if (checked.success) return { value: checked.data };
  const faults = new Map<string, Fault>();
  for (const issue of schema.safeParse(input, { reportInput: true }).error?.issues ?? []) {
    if (faults.size === MOST_TOLD) break;
    const field = issue.path.join('.');
    if (!faults.has(field)) faults.set(field, { path: issue.path, cause: causeOf(issue) });
  }
  return { faults: [...faults.values()] };
}

const joined = (parts: Wording[], fr: string, en: string): Wording => ({
  fr: parts.map((part) => part.fr).join(fr),
  en: parts.map((part) => part.en).join(en),
});

/** For someone at a form: each field has the name that the form gives it. */
export function faultsInForm(faults: Fault[]): Wording {
  const sentences = faults.map(({ path, cause }) => {
    const name = fieldName(path);
    if (!name) return { fr: `La requête ${cause.fr}.`, en: `The request ${cause.en}.` };
    if (typeof path.at(-1) !== 'number') return aboutField(name, cause);
    return { fr: `Chaque élément de « ${name.fr} » ${cause.fr}.`, en: `Each item of “${name.en}” ${cause.en}.` };
  });
  return joined([...new Map(sentences.map((sentence) => [sentence.en, sentence])).values()], ' ', ' ');
}

/** For the author of a JSON file, who finds a field by its keys. */
export function faultsInFile(faults: Fault[]): Wording {
  const parts = faults.map(({ path, cause }) =>
    path.length > 0
      ? { fr: `${path.join('.')} : ${cause.fr}`, en: `${path.join('.')}: ${cause.en}` }
      : { fr: `le fichier ${cause.fr}`, en: `the file ${cause.en}` },
  );
  return joined(parts, ' ; ', '; ');
}
