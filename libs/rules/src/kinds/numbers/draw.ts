import type { GameEvent, NumbersView, Source } from '@dcdl/protocol';
import { solveForAir } from '@dcdl/solver';
import { labelOf } from '../../draws/labels.js';
import { describeNumbers, drawNumbers, type NumbersDraw } from '../../draws/numbers.js';
import { seededRandom } from '../../draws/random.js';
import { faultInNumbers } from '../../draws/typed.js';
import { nextBy } from '../../rounds/round-rules.js';
import type { GameState } from '../../state.js';
import type { DrawRules } from '../board-rules.js';

const seriesOf = ({ seed, setup }: GameState, board: NumbersView, series: number) =>
  drawNumbers(seededRandom(seed, labelOf(board, series)), setup.format.numbers);

const drawn = ({ tiles, target }: NumbersDraw, series: number, source: Source): GameEvent[] => [
  { type: 'numbers-drawn', tiles, target, series, source, best: solveForAir(tiles, target) },
];

export const draw: DrawRules<NumbersView> = {
  typedBy: 'enter-numbers',
  next: () => nextBy('draw-numbers', { type: 'draw' }),

  decide(board, command, { format, state }) {
    const fromSeed = (series: number) => drawn(seriesOf(state, board, series), series, 'seed');
    if (command.type === 'enter-numbers')
      return faultInNumbers(command.tiles, command.target, format.numbers) ?? drawn(command, 1, 'typed');
    if (command.type === 'draw') return fromSeed(1);
    return command.type === 'choose-series' && format.play.style === 'home' ? fromSeed(command.series) : null;
  },

  evolve(board, event) {
    if (event.type !== 'numbers-drawn') return board;
    return { ...board, phase: 'ready', tiles: event.tiles, target: event.target, best: event.best, turn: null };
  },

  audit(board, event, state) {
    if (event.type !== 'numbers-drawn') return null;
    const recompute = () => describeNumbers(seriesOf(state, board, event.series));
    return { draw: describeNumbers(event), source: event.source, recompute };
  },
};
