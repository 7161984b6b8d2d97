import { ROUND_NAMES, type Format, type Prepared, type Wording } from '@dcdl/protocol';
import { Refused } from '../runtime/refused.js';
import { slotsOf } from './slots.js';

/** Refuses a format that has no slot for some of what an episode holds, and says what that is. */
export function refuseLoss(format: Format, held: Map<string, { prepared: Prepared }>): void {
  const kept = slotsOf(format).map(({ id }) => id);
  const lost = [...held].flatMap(([slot, { prepared }]) => (kept.includes(slot) ? [] : [nameOf(prepared)]));
  if (lost.length === 0) return;
  const list = (language: keyof Wording) =>
    [...new Set(lost)].map((name) => `${name[language]} (${lost.filter((each) => each === name).length})`).join(', ');
  throw new Refused(409, 'would-delete', {
    fr: `Le format « ${format.name} » n’a pas de place pour ce qui a été préparé : ${list('fr')}.`,
    en: `The format "${format.name}" has no place for what was prepared: ${list('en')}.`,
  });
}

const nameOf = (prepared: Prepared): Wording =>
  ROUND_NAMES[prepared.type === 'draw' ? 'final' : prepared.question.prompt.kind];
