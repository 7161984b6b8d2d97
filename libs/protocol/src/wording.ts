import { z } from 'zod';

/** A sentence for a person, in both of the product's languages. */
export const Wording = z.object({ fr: z.string(), en: z.string() });
export type Wording = z.infer<typeof Wording>;
export type Language = keyof Wording;
