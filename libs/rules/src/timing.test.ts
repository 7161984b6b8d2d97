import { slotFigures } from '@dcdl/protocol';
import { describe, expect, it } from 'vitest';
import { formatOf, testGame } from './game.fixture.js';
import { lengthsIn, timingOf } from './index.js';

const format = {
  ...formatOf(['letters', 'numbers']),
  tieBreak: false,
  final: null,
  plan: { letters: 100, result: 20 },
};
const PAST = [{ numbers: [70_000, 200_000] }, { numbers: [80_000], letters: [1000] }];

describe('a show against its slot', () => {
  const figures = (game, marks = []) => {
    const timing = timingOf(game.game().state, marks, PAST, 4);
    return Object.values(slotFigures(timing, game.now())).map((ms) => ms / 1000);
  };
  const pass = ['next', 'start-clock', 'end-clock', 'confirm', 'advance'];

  it('takes lengths from the format, then from past games, and begins with the first problem', () => {
    expect(figures(testGame({ format }).wait(600_000))).toEqual([0, 240, -40]);
  });

  it('goes over only once an item outlasts its plan, and gains what one leaves', () => {
    const game = testGame({ format }).send('next').wait(60_000);
    expect(figures(game)).toEqual([60, 180, -40]);
    expect(figures(game.wait(90_000))).toEqual([150, 90, 10]);
    expect(
      figures(
        game
          .send(...pass)
          .wait(30_000)
          .send(...pass),
      ),
    ).toEqual([180, 60, -40]);
  });

  it('does not count a break, there or in what it learns', () => {
    const game = testGame({ format }).send('next').wait(10_000);
    const marks = [{ kind: 'break', at: game.now() }];
    expect(figures(game.wait(500_000), marks)).toEqual([10, 230, -40]);
    marks.push({ kind: 'resume', at: game.now() });
    game.wait(5000).send(...pass);
    expect(lengthsIn(timingOf(game.game().state, marks, [], null))).toEqual({ letters: [15_000] });
  });
});
