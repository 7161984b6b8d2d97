import type { Question, Refusal } from '@dcdl/protocol';
import type { Random } from '../draws/random.js';
import { GENERATED, questionRules, type GeneratedKind } from '../kinds/registry.js';
import type { Judge } from '../state.js';

export const generateQuestion = (judge: Judge, random: Random, kind: GeneratedKind): Question =>
  GENERATED[kind].generate(judge, random);

/** Checks a question that a person typed, and completes what the computer can tell. */
export const verifyQuestion = (judge: Judge, { prompt, solution }: Question): Question | Refusal =>
  questionRules(prompt).verify({ prompt, solution: solution.filter((part) => part.trim() !== '') }, judge);

/** The same for two questions that ask the same thing, whatever their theme or the order of their tiles. */
export const questionKey = (question: Question): string =>
  `${question.prompt.kind} ${questionRules(question.prompt).key(question)}`;
