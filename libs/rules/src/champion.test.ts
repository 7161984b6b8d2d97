import { describe, expect, it } from 'vitest';
import { formatOf, testGame } from './game.fixture.js';
import { championAfter, FORMATS, NO_RUN, runAfter } from './index.js';

const won = (euros) => ({ match: 'won', euros });

describe('a champion’s run', () => {
  it('adds up wins and winnings, those of a match that goes on too', () => {
    expect(runAfter({ wins: 1, euros: 500 }, [won(300), { match: null, euros: 200 }], 5)).toEqual({
      wins: 2,
      euros: 1000,
    });
  });

  it('starts again after a lost match, and after the limit', () => {
    expect(runAfter(NO_RUN, [won(300), { match: 'lost', euros: 0 }, won(100)], 5)).toEqual({ wins: 1, euros: 100 });
    expect(runAfter({ wins: 4, euros: 900 }, [won(300)], 5)).toEqual(NO_RUN);
  });

  function wonByB(wins) {
    const format = { ...formatOf(['duel-mental'], FORMATS['tv-2016']), final: null };
    const game = testGame({ format, runs: { a: NO_RUN, b: { wins, euros: 700 } } });
    return game.send('next', 'next', { type: 'mark-first', seat: 'b' }, { type: 'rule', right: true }, 'next', 'next');
  }

  it('keeps the winner in the same seat', () => {
    expect(championAfter(wonByB(8).game().state)).toMatchObject({ seat: 'b', run: { wins: 9, euros: 700 } });
  });

  it('retires a champion at the format’s limit', () => {
    const game = wonByB(9);
    expect(game.view('air').runs.b).toEqual({ wins: 10, euros: 700, retires: true });
    expect(championAfter(game.game().state)).toBeNull();
  });
});
