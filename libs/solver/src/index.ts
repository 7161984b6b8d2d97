export type { Fault } from './fault.js';

export { formatSteps, type Operator, type Solution, type Step } from './numbers/step.js';
export { distinctSolutions, nearestAround, solveForAir, solveNumbers } from './numbers/solve.js';

export {
  checkCalculation,
  continueCalculation,
  evaluateMental,
  type CalculationVerdict,
  type Continuation,
  type MentalValue,
} from './claims/check.js';

export { checkLetters, checkWord, type WordVerdict } from './letters/check.js';
export {
  compileWords,
  dictionaryOf,
  isKey,
  openDictionary,
  UNRATED,
  type CompiledWords,
  type Dictionary,
} from './letters/dictionary.js';
export { foldWord } from './letters/fold.js';
export { longestWords, wordsByLength, wordsForAir, type WordGroup, type WordsForAir } from './letters/solve.js';
export type { Entry } from './letters/spelling-graph.js';
export { withStudioWords, type StudioWords } from './letters/studio-words.js';
