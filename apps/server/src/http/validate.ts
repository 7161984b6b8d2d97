import { LIMITS } from '@dcdl/protocol';
import { z } from 'zod';
import { Refused } from './refused.js';

const FRENCH = z.locales.fr().localeError;

function isTooDeep(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isTooDeep(inner, levels - 1));
}

const describe = (error?: z.ZodError) =>
  (error?.issues ?? [])
    .slice(0, 3)
    .map(({ path, message }) => [path.join('.'), message.slice(0, 300)].filter(Boolean).join(': '))
    .join('; ');

/** The input as its schema reads it, or a refusal that names the field and the cause. */
export function validate<T>(schema: z.ZodType<T>, input: unknown): T {
  if (isTooDeep(input, LIMITS.nesting)) {
    throw new Refused(400, 'too-deep', {
      fr: `plus de ${LIMITS.nesting} niveaux d’imbrication`,
      en: `more than ${LIMITS.nesting} levels of nesting`,
    });
  }
  const { success, data, error } = schema.safeParse(input);
  if (success) return data;
  throw new Refused(400, 'malformed', {
    fr: describe(schema.safeParse(input, { error: FRENCH }).error),
    en: describe(error),
  });
}
