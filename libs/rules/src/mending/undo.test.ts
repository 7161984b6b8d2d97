import { describe, expect, it } from 'vitest';
import { FORMATS } from '../index.js';
import { formatOf, testGame } from '../game.fixture.js';

const thinking = () => testGame().send('next', 'draw', 'start-clock');
const CLAIM = { type: 'claim', seat: 'a', answer: 'le' };

describe('undoing a slip that stopped the clock', () => {
  it.each(['end-clock', 'pause-clock', 'restart-clock', 'redraw', 'abandon'])(
    'leaves it paused at the time that was left before %s',
    (slip) => {
      const game = thinking().wait(12_000).send(slip).wait(60_000).send('undo');
      expect(game.round()).toMatchObject({ phase: 'thinking', clock: { state: 'paused', left: 18_000 } });
      expect(game.send('next').wait(17_999).round().phase).toBe('thinking');
      expect(game.wait(1).round().phase).toBe('claiming');
    },
  );

  it('opens the question again after a buzz, and takes the next one', () => {
    const game = testGame({ format: formatOf(['duel-mental']) }).send('next', 'next');
    const { length } = game.wait(4000).round().clock;
    const buzz = (seat) => game.attempt({ type: 'buzz', presses: [{ seat, at: game.now() }] }, 'server');
    buzz('a');
    game.wait(90_000).send('undo');
    expect(game.round()).toMatchObject({ phase: 'open', first: null, clock: { state: 'paused', left: length - 4000 } });
    game.send('next').wait(500);
    expect([buzz('b'), game.round().first]).toEqual([null, 'b']);
  });

  it('gives the final its time back', () => {
    const game = testGame({ format: formatOf(['duel-mental']) });
    game.send('next', 'next', { type: 'mark-first', seat: 'a' }, { type: 'rule', right: true }, 'next', 'next', 'next');
    game.wait(20_000).send('end-clock').wait(200_000).send('undo');
    expect(game.view().final).toMatchObject({ phase: 'playing', clock: { state: 'paused', left: 100_000 } });
  });

  it('gives a home player the rest of a turn', () => {
    const game = testGame({ format: FORMATS['home-numbers'] }).send('next', 'draw', 'end-clock');
    game.wait(5000).send({ type: 'announce', seat: 'a', announced: null }).wait(3000).send('undo');
    expect(game.round()).toMatchObject({ turn: 'a', clock: { state: 'paused', left: 10_000 } });
  });

  it('goes by the slip when it takes back the steps around it, at once or one by one', () => {
    const slipped = () => thinking().wait(2000).send(CLAIM).wait(3000).send('end-clock', 'show-claims').wait(60_000);
    const paused = { state: 'paused', length: 30_000, left: 25_000 };
    expect(slipped().send({ type: 'undo', steps: 3 }).round().clock).toEqual(paused);
    expect(slipped().send('undo', 'undo', 'undo').round().clock).toEqual(paused);
  });

  it('lets a clock run on that no undone step had stopped', () => {
    const game = thinking();
    const { clock } = game.round();
    expect(game.wait(2000).send(CLAIM).wait(1000).send('undo').round().clock).toEqual(clock);
  });

  it('gives no time back once it has run out by itself', () => {
    const game = thinking().wait(2000).send(CLAIM).wait(28_000).wait(5000).send('undo').wait(0);
    expect(game.round()).toMatchObject({ phase: 'claiming', clock: { left: 0 } });
  });
});
