import type { Refusal, Verdict } from '@dcdl/protocol';

export const verdictOf = (fault: Refusal | null): Verdict => ({ accepted: fault === null, overruled: false, fault });

/** A person's last word, beside the computer's objection. */
export const ruled = (verdict: Verdict, accepted: boolean): Verdict => ({
  ...verdict,
  accepted,
  overruled: accepted !== (verdict.fault === null),
});
