import { checkInput, faultsInForm, LIMITS } from '@dcdl/protocol';
import type { z } from 'zod';
import { Refused } from './refused.js';

function isTooDeep(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isTooDeep(inner, levels - 1));
}

/** The input as its schema reads it, or a refusal that names the field and the cause. */
export function validate<T>(schema: z.ZodType<T>, input: unknown): T {
  if (isTooDeep(input, LIMITS.nesting)) {
    throw new Refused(400, 'too-deep', {
      fr: `plus de ${LIMITS.nesting} niveaux d’imbrication`,
      en: `more than ${LIMITS.nesting} levels of nesting`,
    });
  }
  const checked = checkInput(schema, input);
  if ('value' in checked) return checked.value;
  const fields = checked.faults.map(({ path }) => path.join('.'));
  throw new Refused(400, 'malformed', faultsInForm(checked.faults), fields);
}
