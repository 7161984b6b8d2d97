import { createHash } from 'node:crypto';
import type { FinalDraw, Question } from '@dcdl/protocol';
import { questionKey } from '@dcdl/rules';
import { foldWord } from '@dcdl/solver';

/** What airings and reservations know a question by, whether or not it is in the bank. */
export interface Identity {
  /** The same for two questions that ask the same thing. */
  fingerprint: string;
  /** What release 0.1.0 stored it under. It took no heed of accents, and told `24 × 3` from `24*3`. */
  formerId: string;
}

const hashOf = (key: string) => createHash('sha256').update(key).digest('hex').slice(0, 24);

export const formerIdOf = (question: Question): string => hashOf(formerKey(question));

export const identityOf = (question: Question): Identity => ({
  fingerprint: hashOf(questionKey(question)),
  formerId: formerIdOf(question),
});

export function identityOfDraw({ letters }: Pick<FinalDraw, 'letters'>): Identity {
  const fingerprint = hashOf(`final ${[...letters].sort().join('')}`);
  return { fingerprint, formerId: fingerprint };
}

function formerKey(question: Question): string {
  const { prompt, solution } = question;
  if (prompt.kind === 'duel-mental') return `${prompt.kind} ${prompt.expression.replace(/\s/g, '')}`;
  if (prompt.kind === 'sprint-numbers') return questionKey(question);
  return `${prompt.kind} ${solution.map(foldWord).sort().join(' ')}`;
}
