import {
  SEATS,
  type ClaimEntry,
  type FinalView,
  type GameCommand,
  type GameView,
  type RaceView,
  type Seat,
} from '@dcdl/protocol';
import { formatSteps, solveNumbers, type Dictionary, type Step } from '@dcdl/solver';
import { seededRandom, type Random } from '../draws/random.js';
import type { Board } from '../state.js';

/**
 * The next move of a game between simulated contestants, from the operator's view alone; null once it is over.
 * `end-clock` means that nobody has more to do while the clock runs: at show pace, wait instead of sending it.
 */
export function simulatedCommand(view: GameView, dictionary: Dictionary, seed: string): GameCommand | null {
  const { round, final } = view;
  if (view.next === 'await-game') return null;
  const random = seededRandom(seed, `move/${view.revision}`);
  if (round?.kind === 'race') return inRace(round, random);
  if (round) {
    const entryOf = (seat: Seat) => claimOf(round, dictionary, seededRandom(seed, `claim/${round.number}/${seat}`));
    return view.rules.play.style === 'home'
      ? atHome(round, entryOf, random)
      : inStudio(round, view.rules.letters, entryOf, random);
  }
  return final?.phase === 'playing' ? inFinal(final, random) : { type: 'next' };
}

const chance = (random: Random, percent: number) => random.between(1, 100) <= percent;

type Plan = ClaimEntry & { steps: Step[] };

/** Mostly sound and somewhat short of the best; now and then a pass or a fault. */
function claimOf(board: Board, dictionary: Dictionary, random: Random): Plan {
  if (chance(random, 4)) return { announced: null, answer: '', steps: [] };
  const faulty = chance(random, 8);
  if (board.kind === 'numbers') {
    const { best, steps } = solveNumbers(
      board.tiles,
      Math.max(1, (board.target ?? 1) + (chance(random, 55) ? 0 : random.between(-4, 4))),
    );
    return { announced: faulty ? best + 1 : best, answer: steps.length > 0 ? formatSteps(steps) : String(best), steps };
  }
  const most = (board.best?.length ?? 0) - random.pick([0, 0, 1, 1, 1, 2, 2, 3]);
  const words = dictionary
    .playable(board.letters)
    .filter((word) => word.length <= most && !dictionary.isOffensive(word));
  const length = Math.max(0, ...words.map((word) => word.length));
  const word = length > 0 ? random.pick(words.filter((each) => each.length === length)) : '';
  return { announced: length, answer: faulty ? random.shuffle(word).join('') : word, steps: [] };
}

function inStudio(
  board: Board,
  rules: GameView['rules']['letters'],
  entryOf: (seat: Seat) => Plan,
  random: Random,
): GameCommand {
  if (board.phase === 'drawing' && board.kind === 'letters' && rules.draw === 'vowel-count') {
    return { type: 'draw', vowels: Math.min(rules.maxVowels, Math.max(rules.minVowels, random.between(4, 5))) };
  }
  if (board.phase === 'thinking') return { type: 'end-clock' };
  const seat = SEATS.find((each) => !board.locked[each]);
  if (board.phase !== 'claiming' || !seat) return { type: 'next' };
  const { announced, answer } = entryOf(seat);
  return { type: 'claim', seat, announced, answer };
}

function atHome(board: Board, entryOf: (seat: Seat) => Plan, random: Random): GameCommand {
  const seat = board.turn;
  if (board.phase === 'thinking') return { type: 'end-clock' };
  if (board.phase === 'drawing' && board.kind === 'numbers')
    return { type: 'choose-series', series: random.between(1, 4) };
  if (!seat || board.phase === 'drawing') return { type: 'next' };
  const { announced = null, answer, steps } = entryOf(seat);
  if (board.phase === 'announcing') return { type: 'announce', seat, announced };
  if (board.kind === 'letters') return { type: 'claim', seat, answer };
  const step = steps[board.claims[seat]?.steps.length ?? 0];
  return step ? { type: 'demonstrate', seat, operation: formatSteps([step]) } : { type: 'give-up', seat };
}

function inRace({ phase, answer, solution }: RaceView, random: Random): GameCommand {
  if (phase === 'choosing')
    return { type: 'choose-sprint', kind: random.pick(['sprint-letters', 'sprint-numbers'] as const) };
  if (phase === 'open')
    return chance(random, 90) ? { type: 'mark-first', seat: random.pick(SEATS) } : { type: 'end-clock' };
  if (phase !== 'buzzed' || answer !== null) return { type: 'next' };
  return chance(random, 75) ? { type: 'answer', text: (solution ?? []).join('; ') } : { type: 'rule', right: false };
}

function inFinal({ draws, current }: FinalView, random: Random): GameCommand {
  const word = draws[current ?? 0]?.word;
  if (!word || chance(random, 7)) return { type: 'end-clock' };
  return chance(random, 65) ? { type: 'final-answer', word } : { type: 'final-pass' };
}

/** How long a show would dwell before this move, in milliseconds. */
export function dwellBefore(view: GameView, command: GameCommand): number {
  const { round } = view;
  if (command.type === 'mark-first' || command.type.startsWith('final')) return 7000;
  if (round?.phase === 'drawing') return round.kind === 'letters' && round.letters ? 900 : 2000;
  if (round?.phase === 'claiming' || round?.phase === 'announcing' || round?.phase === 'demonstrating') return 1500;
  return round?.phase === 'ready' || round?.phase === 'buzzed' ? 3500 : 5500;
}
