import { DuelKind, type GameEvent, type Question, type RaceKind } from '@dcdl/protocol';
import { labelOf } from '../draws/labels.js';
import { seededRandom } from '../draws/random.js';
import { rundownOf } from '../formats.js';
import type { Race, Table } from '../state.js';
import { generateQuestion, type GeneratedKind } from './generate.js';
import { questionKey } from './key.js';
import { isProperNoun } from './verify.js';

type Place = Pick<Race, 'stake' | 'number' | 'attempt'>;

/** Deals what the producer prepared, or else a duel from the bank, or else a generated question. */
export function dealQuestion(table: Table, place: Place, wanted?: RaceKind): GameEvent {
  const dealt = new Set(table.state.dealt.map(questionKey));
  const isFresh = (question: Question) => !dealt.has(questionKey(question));
  const question = preparedFor(table, place).find((each) => isFresh(each) && (!wanted || each.prompt.kind === wanted));
  if (question) return { type: 'question-dealt', question, source: 'prepared' };

  const kind = wanted ?? (place.stake === 'duel' ? duelKindOf(table, place) : 'duel-mental');
  const randomFor = (drawn: RaceKind) => seededRandom(table.state.seed, labelOf(place, drawn));
  const generated = (made: GeneratedKind): GameEvent => ({
    type: 'question-dealt',
    question: generateQuestion({ ...table, dictionary: table.baseDictionary }, randomFor(made), made),
    source: 'seed',
  });
  if (kind !== 'duel-classic' && kind !== 'duel-nested' && kind !== 'duel-spelling') return generated(kind);
  const stock = table.bank.filter((each) => each.prompt.kind === kind && isFresh(each) && !isRuledOut(each, table));
  // The show goes on with what the computer can make, never with a question that the studio took out of its bank.
  if (stock.length === 0) return generated('duel-mental');
  return { type: 'question-dealt', question: randomFor(kind).pick(stock), source: 'bank' };
}

/** Whether the judges rejected one of its common nouns after it entered the bank. */
function isRuledOut({ prompt, solution }: Question, { dictionary, baseDictionary }: Table): boolean {
  const isRejected = (word: string) =>
    !isProperNoun(word) && dictionary.spellings(word).length === 0 && baseDictionary.spellings(word).length > 0;
  return prompt.kind !== 'duel-spelling' && dictionary !== baseDictionary && solution.some(isRejected);
}

const duelSlots = ({ format }: Table) =>
  rundownOf(format).flatMap(({ slot }, index) => (slot.startsWith('duel') ? [{ slot, number: index + 1 }] : []));

function preparedFor(table: Table, { stake, number }: Place): Question[] {
  const { duels, sprints, tieBreaks } = table.state.setup.content;
  if (stake !== 'duel') return stake === 'sprint' ? sprints : tieBreaks;
  // Each duel has its own question; replacements come from the spares, not from a later duel's.
  const slots = duelSlots(table);
  const own = slots.findIndex((slot) => slot.number === number);
  return duels.filter((_, index) => index === own || index >= slots.length);
}

/** Where the format leaves the kind open, a game's duels are of different kinds. */
function duelKindOf(table: Table, { number }: Place): DuelKind {
  const slots = duelSlots(table);
  const own = slots.findIndex((slot) => slot.number === number);
  const kinds = seededRandom(table.state.setup.seed, 'duel-kinds').shuffle(DuelKind.options);
  return DuelKind.safeParse(slots[own]?.slot).data ?? kinds[own % kinds.length] ?? 'duel-mental';
}
