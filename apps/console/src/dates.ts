import { LOCALES } from '@dcdl/protocol';
import { language } from '@dcdl/ui';

/** An instant's day, or a day given as YYYY-MM-DD. */
export const day = (at: number | string): string =>
  new Date(typeof at === 'string' ? `${at}T12:00` : at).toLocaleDateString(LOCALES[language()], {
    dateStyle: 'medium',
  });

export const timeOfDay = (at: number): string => new Date(at).toLocaleTimeString(LOCALES[language()]);

export const moment = (at: number): string =>
  new Date(at).toLocaleString(LOCALES[language()], { dateStyle: 'medium', timeStyle: 'short' });
