import { t } from './language.js';

/** A number with its noun, whose plural is regular. French leaves 0 in the singular. */
export const counted = (count: number, fr: string, en = fr): string =>
  t({ fr: `${count} ${fr}${count > 1 ? 's' : ''}`, en: `${count} ${en}${count === 1 ? '' : 's'}` });
