import { randomUUID } from 'node:crypto';
import { loadDictionary } from '@dcdl/lexicon';
import type { Format, Question } from '@dcdl/protocol';
import {
  faultInDictionary,
  generateFinalDraws,
  generateQuestion,
  seededRandom,
  verifyQuestion,
  type GeneratedKind,
} from '@dcdl/rules';

interface Rules {
  format: Format;
  dataFolder: string;
}

const judgeOf = ({ format, dataFolder }: Rules) => ({
  format,
  dictionary: loadDictionary(format.dictionary, dataFolder),
});
const chance = () => seededRandom(randomUUID(), 'preparation');

export const checkQuestion = (input: Rules & { question: Question }) => verifyQuestion(judgeOf(input), input.question);

export const makeQuestion = (input: Rules & { kind: GeneratedKind }) =>
  faultInDictionary(judgeOf(input)) ?? generateQuestion(judgeOf(input), chance(), input.kind);

export const makeFinalDraws = (input: Rules) =>
  faultInDictionary(judgeOf(input)) ?? generateFinalDraws(judgeOf(input), chance());
