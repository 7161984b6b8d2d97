/** YYYY-MM-DD, in the local time zone. */
export const dayOf = (at: number | Date): string => new Date(at).toLocaleDateString('sv');
