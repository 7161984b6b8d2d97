import { DuelKind, type GameEvent, type Question, type RaceKind } from '@dcdl/protocol';
import { foldWord } from '@dcdl/solver';
import { labelOf } from '../draws/labels.js';
import { seededRandom } from '../draws/random.js';
import { rundownOf } from '../formats.js';
import type { Race, Table } from '../state.js';
import { generateQuestion } from './generate.js';
import { STARTER_BANK } from './starter-bank.js';

type Place = Pick<Race, 'stake' | 'number' | 'attempt'>;

/** The same for two questions that differ only by the order of their tiles, or by their theme. */
export function questionKey({ prompt, solution }: Question): string {
  if (prompt.kind === 'duel-mental') return `${prompt.kind} ${prompt.expression.replace(/\s/g, '')}`;
  if (prompt.kind === 'sprint-numbers')
    return `${prompt.kind} ${[...prompt.tiles].sort((a, b) => a - b).join(' ')} ${prompt.target}`;
  return `${prompt.kind} ${solution.map(foldWord).sort().join(' ')}`;
}

/** Deals what the producer prepared, or else a duel from the bank, or else a generated question. */
export function dealQuestion(table: Table, place: Place, wanted?: RaceKind): GameEvent {
  const dealt = new Set(table.state.dealt.map(questionKey));
  const isFresh = (question: Question) => !dealt.has(questionKey(question));
  const question = preparedFor(table, place).find((each) => isFresh(each) && (!wanted || each.prompt.kind === wanted));
  if (question) return { type: 'question-dealt', question, source: 'prepared' };

  const kind = wanted ?? (place.stake === 'duel' ? duelKindOf(table, place) : 'duel-mental');
  const random = seededRandom(table.state.setup.seed, labelOf(place, kind));
  if (kind !== 'duel-classic' && kind !== 'duel-nested' && kind !== 'duel-spelling') {
    return {
      type: 'question-dealt',
      question: generateQuestion({ ...table, dictionary: table.baseDictionary }, random, kind),
      source: 'seed',
    };
  }
  const ofKind = (bank: readonly Question[]) => bank.filter((each) => each.prompt.kind === kind);
  const stock = [ofKind(table.bank).filter(isFresh), ofKind(STARTER_BANK).filter(isFresh)].find(
    ({ length }) => length > 0,
  );
  return { type: 'question-dealt', question: random.pick(stock ?? ofKind(STARTER_BANK)), source: 'bank' };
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
