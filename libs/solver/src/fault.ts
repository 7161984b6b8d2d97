/** Why a claim fails. */
export interface Fault {
  /** A stable kebab-case code. */
  reason: string;
  message: { fr: string; en: string };
  /** The step of a calculation that is at fault, counted from 1. */
  step?: number;
}
