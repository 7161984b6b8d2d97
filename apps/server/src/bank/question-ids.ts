import { createHash } from 'node:crypto';
import type { FinalDraw, Question } from '@dcdl/protocol';
import { questionKey } from '@dcdl/rules';

const idOf = (key: string) => createHash('sha256').update(key).digest('hex').slice(0, 24);

/** The same whatever the theme, and the order of the tiles. */
export const idOfQuestion = (question: Question): string => idOf(questionKey(question));

export const idOfDraw = ({ letters }: Pick<FinalDraw, 'letters'>): string =>
  idOf(`final ${[...letters].sort().join('')}`);
