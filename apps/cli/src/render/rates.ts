/** Frames a second as they are named, and as the exact fraction that an edit expects. */
export const RATES = {
  '24': [24, 1],
  '25': [25, 1],
  '29.97': [30_000, 1001],
  '30': [30, 1],
  '50': [50, 1],
  '59.94': [60_000, 1001],
  '60': [60, 1],
} as const;
export type Rate = keyof typeof RATES;

export const exactly = (rate: Rate): number => RATES[rate][0] / RATES[rate][1];
