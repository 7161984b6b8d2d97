import type { Wording } from './wording.js';

const cause = (fr: string, en: string): Wording => ({ fr, en });

/**
 * What is wrong with a value, as the end of a sentence that begins with its field. A schema's own check names its
 * cause by the English words, as in `.regex(…, CAUSES.slug.en)`.
 */
export const CAUSES = {
  missing: cause('manque', 'is missing'),
  empty: cause('doit être rempli', 'must be filled in'),
  invalid: cause('n’est pas valide', 'is not valid'),
  number: cause('doit être un nombre', 'must be a number'),
  whole: cause('doit être un nombre entier', 'must be a whole number'),
  text: cause('doit être du texte', 'must be text'),
  yesOrNo: cause('doit valoir true ou false', 'must be true or false'),
  list: cause('doit être une liste', 'must be a list'),
  group: cause('doit être un groupe de champs entre accolades', 'must be a group of fields in braces'),
  id: cause('doit être un identifiant UUID', 'must be a UUID'),
  date: cause('doit être une date complète, qui existe', 'must be a whole date that exists'),
  day: cause('doit être un jour tel que 2024-03-31', 'must be a day such as 2024-03-31'),
  showDay: cause('doit être un jour de 1900 à 2099', 'must be a day from 1900 to 2099'),
  unstorable: cause('contient un caractère impossible à enregistrer', 'holds a character that cannot be stored'),
  slug: cause(
    'prend jusqu’à 40 minuscules sans accent, chiffres et traits d’union',
    'takes up to 40 small letters, digits and hyphens',
  ),
  blankName: cause('doit contenir une lettre ou un chiffre', 'must hold a letter or a digit'),
  initials: cause('prend une à quatre lettres ou chiffres', 'takes one to four letters or digits'),
  colour: cause('doit être une couleur telle que #1a2b3c', 'must be a colour such as #1a2b3c'),
  overMaxVowels: cause('dépasse maxVowels', 'is more than maxVowels'),
  overCount: cause('dépasse count', 'is more than count'),
  overMaxTarget: cause('dépasse maxTarget', 'is more than maxTarget'),
  scaleOrder: { fr: 'les écarts doivent aller en croissant', en: 'the distances must go up' },
  timeOfDay: { fr: 'il faut une heure, comme 14:05:30', en: 'must be a time of day, such as 14:05:30' },
  timecode: { fr: 'il faut un timecode, comme 01:00:00:00', en: 'must be a timecode, such as 01:00:00:00' },
  smallBag: cause('contient moins de plaques que count', 'holds fewer tiles than count'),
};

export type Bound = 'least' | 'most';

/** A limit on a number, on the characters of a text or on the items of a list. */
export function pastLimit(bound: Bound, limit: number, of: 'number' | 'text' | 'list'): Wording {
  const [fr, en] = [`au ${bound === 'least' ? 'moins' : 'plus'} ${limit}`, `at ${bound} ${limit}`];
  const s = limit > 1 ? 's' : '';
  if (of === 'number') return cause(`doit valoir ${fr}`, `must be ${en}`);
  if (of === 'list') return cause(`doit compter ${fr} élément${s}`, `must have ${en} item${s}`);
  if (bound === 'least' && limit === 1) return CAUSES.empty;
  return cause(`doit compter ${fr} caractère${s}`, `must have ${en} character${s}`);
}

/** A whole sentence, about a field under the name that a person sees. */
export const aboutField = (name: Wording, { fr, en }: Wording): Wording => ({
  fr: `Le champ « ${name.fr} » ${fr}.`,
  en: `The field “${name.en}” ${en}.`,
});
