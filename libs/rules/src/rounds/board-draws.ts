import type { Format, GameCommand, GameEvent, LettersView, NumbersView, Source } from '@dcdl/protocol';
import { foldWord, solveForAir } from '@dcdl/solver';
import { labelOf } from '../draws/labels.js';
import { drawLetter, drawLetters, vowelsIn, type LetterKind } from '../draws/letters.js';
import { drawNumbers } from '../draws/numbers.js';
import { seededRandom } from '../draws/random.js';
import { faultInNumbers, faultInTypedLetters, faultInVowels } from '../draws/typed.js';
import type { Decision } from '../refusal.js';
import { bestWords } from '../scoring/letters.js';
import type { Board, Table } from '../state.js';
import { nextBy, type Next } from './round-rules.js';

const VOWEL_SHARE = 0.4;

const usualVowels = ({ count, minVowels, maxVowels }: Format['letters']) =>
  Math.min(maxVowels, Math.max(minVowels, Math.round(count * VOWEL_SHARE)));

/** What a sensible contestant would ask for next. */
function usualLetter(letters: string, rules: Format['letters']): LetterKind {
  return vowelsIn(letters) < Math.round((usualVowels(rules) * (letters.length + 1)) / rules.count)
    ? 'vowel'
    : 'consonant';
}

/** Draws, or takes a typed draw. Until the clock starts, a typed draw replaces what is on the board. */
export function decideDraw(board: Board, command: GameCommand, table: Table): Decision | null {
  const typed = command.type === 'enter-letters' || command.type === 'enter-numbers';
  if (board.phase !== 'drawing' && !(typed && board.phase === 'ready')) return null;
  const decision =
    board.kind === 'letters' ? decideLetters(board, command, table) : decideNumbers(board, command, table);
  return typed && Array.isArray(decision) && !isBlank(board) ? [{ type: 'draw-discarded' }, ...decision] : decision;
}

export const isBlank = (board: Board): boolean => (board.kind === 'letters' ? board.letters : board.tiles).length === 0;

export function nextDraw(board: Board, { letters: rules }: Format): Next {
  if (board.kind === 'numbers') return nextBy('draw-numbers', { type: 'draw' });
  if (rules.draw === 'vowel-count') return nextBy('draw-letters', { type: 'draw' });
  return nextBy('ask-letter', { type: 'ask-letter', letter: usualLetter(board.letters, rules) });
}

function decideLetters(
  board: LettersView,
  command: GameCommand,
  { format, dictionary, state }: Table,
): Decision | null {
  const rules = format.letters;
  const label = labelOf(board, 'letters');
  const drawn = (letters: string, source: Source): GameEvent[] => [
    {
      type: 'letters-drawn',
      letters,
      source,
      best: letters.length === rules.count ? bestWords(letters, dictionary) : null,
    },
  ];
  if (command.type === 'enter-letters') {
    const letters = foldWord(command.letters);
    return faultInTypedLetters(letters, rules) ?? drawn(letters, 'typed');
  }
  if (command.type === 'draw' && rules.draw === 'vowel-count') {
    const { vowels = usualVowels(rules) } = command;
    return faultInVowels(vowels, rules) ?? drawn(drawLetters(state.seed, label, rules.count, vowels), 'seed');
  }
  if (command.type === 'ask-letter' && rules.draw === 'one-by-one') {
    const letters = board.letters + drawLetter(state.seed, label, board.letters.length, command.letter);
    // The count that the rest of the draw could bring nearest to the allowed range.
    const atBest = Math.max(
      vowelsIn(letters),
      Math.min(rules.minVowels, vowelsIn(letters) + rules.count - letters.length),
    );
    return faultInVowels(atBest, rules) ?? drawn(letters, 'seed');
  }
  return null;
}

function decideNumbers(board: NumbersView, command: GameCommand, { format, state }: Table): Decision | null {
  const drawn = (
    { tiles, target }: { tiles: number[]; target: number },
    series: number,
    source: Source,
  ): GameEvent[] => [{ type: 'numbers-drawn', tiles, target, series, source, best: solveForAir(tiles, target) }];
  const fromSeed = (series: number) =>
    drawn(drawNumbers(seededRandom(state.seed, labelOf(board, series)), format.numbers), series, 'seed');
  if (command.type === 'enter-numbers')
    return faultInNumbers(command.tiles, command.target, format.numbers) ?? drawn(command, 1, 'typed');
  if (command.type === 'draw') return fromSeed(1);
  return command.type === 'choose-series' && format.play.style === 'home' ? fromSeed(command.series) : null;
}
