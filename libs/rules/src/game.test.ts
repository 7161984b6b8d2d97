import { describe, expect, it } from 'vitest';
import { FORMATS, isOutdated, NO_CONTENT, playGame, replay, STARTER_BANK } from './index.js';
import { dictionary, formatOf, testGame } from './game.fixture.js';

const RECRUTER = { type: 'enter-letters', letters: 'RURETECERZ' };
const claim = (seat, answer) => ({ type: 'claim', seat, answer });
const adjust = (a, b) => ({ type: 'correct-score', points: { a, b }, reason: 'test' });
const first = (seat) => ({ type: 'mark-first', seat });
const rule = (right) => ({ type: 'rule', right });
const playing = (slots, setup = {}) => testGame({ format: formatOf(slots), ...setup }).send('next');
const passRound = (game) => game.send('next', 'next', 'end-clock', 'confirm', 'advance');

describe('a tv game', () => {
  const log = playGame({ format: FORMATS.tv, seed: 'order', dictionary });
  const { rounds, stage } = replay(log).state;

  it('has 16 problems in three sections', () => {
    expect(rounds.map(({ kind, section }) => section + kind[0]).join(' ')).toBe(
      '1l 1n 1l 1n 1d 2l 2n 2l 2n 2d 3l 3n 3l 3n 3s 3s',
    );
    expect(rounds[4].kind).not.toBe(rounds[9].kind);
    expect(stage).toBe('finished');
  });

  it('alternates the lead within each kind', () => {
    const leads = (kind) => rounds.flatMap((round) => (round.kind === kind ? round.lead : [])).join('');
    expect([leads('letters'), leads('numbers')]).toEqual(['ababab', 'bababa']);
  });
});

describe('a letters round', () => {
  it('goes from the draw to the best by the next action alone', () => {
    const game = playing(['letters', 'letters']);
    const actions = Array.from({ length: 7 }, () => [game.view().next, game.send('next')][0]);
    expect(actions).toEqual([
      'draw-letters',
      'start-clock',
      'end-clock',
      'show-claims',
      'confirm',
      'reveal-best',
      'next-round',
    ]);
  });

  it('draws the vowels asked for, from 2 to 8', () => {
    const game = playing(['letters']);
    expect([1, 9].map((vowels) => game.attempt({ type: 'draw', vowels }).reason)).toEqual([
      'vowel-count',
      'vowel-count',
    ]);
    expect(
      game
        .send({ type: 'draw', vowels: 7 })
        .round()
        .letters.match(/[AEIOUY]/g),
    ).toHaveLength(7);
  });

  it('gives the same draw after an undo, and another after a redraw', () => {
    const game = playing(['letters']).send('next');
    const { letters } = game.round();
    expect(game.send('undo', 'next').round().letters).toBe(letters);
    expect(game.send('redraw', 'next').round().letters).not.toBe(letters);
  });

  it('is drawn one letter at a time, in turn, in the earlier formats', () => {
    const game = testGame({ format: FORMATS['tv-7'] }).send('next');
    expect(game.attempt({ type: 'ask-letter', letter: 'vowel' }, 'podium-b').reason).toBe('not-your-turn');
    for (const seat of 'abababa')
      expect(
        game.attempt({ type: 'ask-letter', letter: seat === 'a' ? 'consonant' : 'vowel' }, `podium-${seat}`),
      ).toBeNull();
    expect(game.round()).toMatchObject({
      phase: 'ready',
      letters: expect.stringMatching(/^([^AEIOUY][AEIOUY]){3}[^AEIOUY]$/),
    });
  });

  it('keeps the time left across a pause, and expires on its deadline', () => {
    const game = playing(['letters'])
      .send(RECRUTER, 'start-clock')
      .wait(10_000)
      .send('pause-clock')
      .wait(60_000)
      .send('start-clock')
      .wait(19_999);
    expect(game.round().phase).toBe('thinking');
    expect(game.wait(1).round().phase).toBe('claiming');
    expect(game.send('restart-clock').round()).toMatchObject({ phase: 'ready', clock: { left: 30_000 } });
  });

  it('takes a podium’s entry only while the clock runs, and only for its own seat', () => {
    const game = playing(['letters']).send(RECRUTER);
    expect(game.attempt(claim('a', 'recruter'), 'podium-a').reason).toBe('clock-not-running');
    expect(game.send('start-clock').attempt(claim('b', 'rue'), 'podium-a').reason).toBe('not-your-turn');
    expect(game.attempt(claim('a', 'recruter'), 'podium-a')).toBeNull();
    expect(game.wait(30_000).attempt(claim('b', 'recruter'), 'podium-b').reason).toBe('clock-not-running');
  });

  it('lets one podium lock in after the other, but not for an earlier draw', () => {
    const game = playing(['letters']).send(RECRUTER, 'start-clock');
    const { revision } = game.game();
    const outdated = (role) => isOutdated(game.game(), revision, claim('b', 'rue'), { role, name: role });
    game.attempt(claim('a', 'recruter'), 'podium-a');
    expect([outdated('podium-b'), outdated('operator')]).toEqual([false, true]);
    game.send('redraw', 'next', 'start-clock');
    expect(outdated('podium-b')).toBe(true);
  });

  it('lets the judge overrule in both directions', () => {
    const game = playing(['letters']).send(
      RECRUTER,
      'start-clock',
      'end-clock',
      claim('a', 'recruterez'),
      claim('b', 'recruter'),
    );
    expect(game.round().points).toEqual({ a: 0, b: 10 });
    game.attempt({ type: 'overrule', seat: 'a', accepted: true }, 'judge');
    game.attempt({ type: 'overrule', seat: 'b', accepted: false }, 'judge');
    expect(game.send('confirm').view().total).toEqual({ a: 10, b: 0 });
  });

  it('never awards more than one point a tile, whatever is announced or typed', () => {
    const game = playing(['letters']).send(RECRUTER, 'start-clock', 'end-clock', claim('b', 'recruter'));
    expect(game.attempt({ ...claim('a', 'recruter'), announced: 88 }).reason).toBe('too-long');
    expect(game.send(claim('a', 'recruterecruter'), 'confirm').view().total).toEqual({ a: 0, b: 10 });
  });

  it('refuses a typed draw that the format cannot give', () => {
    const game = playing(['letters']);
    const reasons = ['RURETECER', 'RURETECER7', 'BCDFGHJKLA'].map(
      (letters) => game.attempt({ type: 'enter-letters', letters }).reason,
    );
    expect(reasons).toEqual(['letter-count', 'not-a-letter', 'vowel-count']);
  });
});

describe('a race', () => {
  const buzz = (game, ...presses) =>
    game.attempt({ type: 'buzz', presses: presses.map(([seat, ago]) => ({ seat, at: game.now() - ago })) }, 'server');

  it('goes to the earlier press, and logs both', () => {
    const game = playing(['duel']).send('next').wait(5000);
    buzz(game, ['a', 10], ['b', 35]);
    expect(game.round()).toMatchObject({ first: 'b', presses: [{ seat: 'b' }, { seat: 'a' }] });
    expect(game.send(rule(false)).view().total).toEqual({ a: 3, b: 0 });
  });

  it('ignores a press before the question opens, in a pause or after the time', () => {
    const game = playing(['duel']);
    expect(buzz(game, ['a', 0]).reason).toBe('press-ignored');
    expect(buzz(game.send('next').wait(20), ['a', 50]).reason).toBe('press-ignored');
    expect(buzz(game.send('pause-clock').wait(20), ['a', 0]).reason).toBe('press-ignored');
    expect(buzz(game.send('start-clock').wait(29_980).wait(50), ['a', 0]).reason).toBe('press-ignored');
    expect(buzz(game, ['a', 60])).toBeNull();
  });

  it('uses prepared duels in order, and spares for a replacement', () => {
    const duels = STARTER_BANK.slice(0, 3);
    const game = playing(['duel', 'duel'], { content: { ...NO_CONTENT, duels } });
    expect(game.round().solution).toEqual(duels[0].solution);
    expect(game.send('redraw').round().solution).toEqual(duels[2].solution);
    expect(game.send('next', 'confirm', 'advance').round().solution).toEqual(duels[1].solution);
  });

  it.each([
    [0, 0, 'ab'],
    [0, 4, 'ab'],
    [4, 0, 'ba'],
  ])('at %i to %i, the sprints are chosen in the order %s', (a, b, order) => {
    const game = testGame({ format: formatOf(['sprint', 'sprint']) });
    if (a + b > 0) game.send(adjust(a, b));
    const choosers = [1, 2].map(() => {
      const { turn } = game.send('advance').round();
      game.send({ type: 'choose-sprint', kind: 'sprint-numbers' }, 'next', first(turn), rule(true));
      return turn;
    });
    expect(choosers.join('')).toBe(order);
  });
});

describe('the end of a game', () => {
  it('breaks a tie with a mental duel, replaced if nobody answers, that adds no points', () => {
    const game = passRound(playing(['letters']));
    const { prompt } = game.round();
    expect(game.round()).toMatchObject({ stake: 'tie-break', questionKind: 'duel-mental' });
    expect(game.send('next').wait(30_000).send('next', 'next').round().prompt).not.toEqual(prompt);
    game.send('next', first('a'), rule(false), 'next');
    expect(game.view()).toMatchObject({ stage: 'result', winner: 'b', total: { a: 0, b: 0 }, rounds: { length: 1 } });
  });

  it.each([
    [1, { a: 0, b: 0 }, 49, null],
    [1, { a: 0, b: 0 }, 50, 'a'],
    [2, { a: 0, b: 1 }, 50, null],
    [2, { a: 1, b: 0 }, 1, 'a'],
  ])('game %i after %j, won by %i, gives the match to %s', (number, wins, margin, winner) => {
    const game = passRound(playing(['letters'], { match: { id: '', game: number, wins } }).send(adjust(margin, 0)));
    expect(game.view().match).toMatchObject({ winner, wins: { a: wins.a + 1, b: wins.b } });
  });

  it('brings passed draws of the final round again, and pays 100 euros for each one solved', () => {
    const game = passRound(playing(['letters']).send(adjust(0, 5))).send('next', 'next');
    const solve = () =>
      game.send({ type: 'final-answer', word: game.view().final.draws[game.view().final.current].word });
    expect(game.attempt({ type: 'final-pass' }, 'podium-a').reason).toBe('not-your-turn');
    game.send({ type: 'final-answer', word: 'zzz' }, 'final-pass');
    for (let draw = 1; draw < 9; draw++) solve();
    expect(game.view().final).toMatchObject({ seat: 'b', current: 0, euros: 800, phase: 'playing' });
    expect(solve().view().final).toMatchObject({ euros: 900, phase: 'over' });
    expect(game.send('next').view()).toMatchObject({ stage: 'finished', fairness: { seed: 'test' } });
  });

  it('ends the final after 120 seconds', () => {
    const game = passRound(playing(['letters']).send(adjust(5, 0)))
      .send('next', 'next')
      .wait(120_000);
    expect(game.attempt('final-pass').reason).toBe('untimely');
    expect(game.view().final).toMatchObject({ phase: 'over', euros: 0 });
  });

  it('corrects an earlier round to the points given, however often', () => {
    const game = playing(['letters', 'letters']).send(RECRUTER, 'next', 'next', claim('a', 'recruter'), 'confirm');
    const correct = (a, b) => ({ type: 'correct-round', round: 1, points: { a, b }, reason: 'misheard' });
    expect(game.send(correct(0, 7), correct(7, 7)).view().total).toEqual({ a: 7, b: 7 });
    expect(
      [correct(7, 7), adjust(-8, 0), { ...correct(1, 1), round: 2 }].map((command) => game.attempt(command).reason),
    ).toEqual(['no-change', 'negative-score', 'no-such-round']);
  });
});

describe('the home game', () => {
  const home = () =>
    testGame({ format: FORMATS['home-numbers'] })
      .send('next', { type: 'enter-numbers', tiles: [75, 2, 9, 5, 4, 1], target: 721 })
      .wait(45_000);
  const announce = (seat, announced) => ({ type: 'announce', seat, announced });
  const operate = (seat, ...operations) => operations.map((operation) => ({ type: 'demonstrate', seat, operation }));

  it('changes the lead every two rounds, or every round with one kind', () => {
    const leads = (id) =>
      replay(playGame({ format: FORMATS[id], seed: id, dictionary }))
        .state.rounds.map(({ lead }) => lead)
        .join('');
    expect([leads('home'), leads('home-letters')]).toEqual(['aabb'.repeat(5), 'ab'.repeat(10)]);
  });

  it('gives the other player a chance unless the count is exact', () => {
    const game = home().send(announce('a', 720), ...operate('a', '75+5', '80x9'));
    expect(game.round()).toMatchObject({ phase: 'announcing', turn: 'b' });
    expect(game.send(announce('b', 721), ...operate('b', '75+5', '80x9', '720+1')).view().total).toEqual({
      a: 0,
      b: 8,
    });
  });

  it('ends the round on a fault, but only refuses a slip of typing', () => {
    const game = home().send(announce('a', 721), ...operate('a', '75+5'));
    expect(game.attempt(operate('a', 'oups')[0]).reason).toBe('unreadable');
    expect(game.send(...operate('a', '75x9')).view().total).toEqual({ a: 0, b: 8 });
  });

  it('takes 15 seconds of silence as a pass', () => {
    expect(home().wait(15_000).wait(15_000).round()).toMatchObject({ phase: 'scored', points: { a: 0, b: 0 } });
  });
});
