import { randomUUID } from 'node:crypto';
import { loadDictionary } from '@dcdl/lexicon';
import { rateDifficulty } from '@dcdl/numbo';
import type { Format, Question } from '@dcdl/protocol';
import {
  faultInDictionary,
  generateFinalDraws,
  generateQuestion,
  seededRandom,
  verifyQuestion,
  type GeneratedKind,
} from '@dcdl/rules';
import { offerJobs } from '../runtime/job-thread.js';

interface Rules {
  format: Format;
  dataFolder: string;
}

const judgeOf = ({ format, dataFolder }: Rules) => ({
  format,
  dictionary: loadDictionary(format.dictionary, dataFolder),
});
const chance = () => seededRandom(randomUUID(), 'preparation');

const jobs = {
  verify: (input: Rules & { question: Question }) => verifyQuestion(judgeOf(input), input.question),
  generate: (input: Rules & { kind: GeneratedKind }) =>
    faultInDictionary(judgeOf(input)) ?? generateQuestion(judgeOf(input), chance(), input.kind),
  generateFinal: (input: Rules) => faultInDictionary(judgeOf(input)) ?? generateFinalDraws(judgeOf(input), chance()),
  rate: ({ tiles, target }: { tiles: number[]; target: number }) => rateDifficulty(tiles, target),
};

export type QuestionJobs = typeof jobs;

offerJobs(jobs);
