import { describe, expect, it } from 'vitest';
import { changeAir, FORMATS, INITIAL_AIR, previewOf, programOf, replayPictures, viewAir } from '../index.js';
import { testGame } from '../game.fixture.js';

function gallery(setup = {}) {
  const game = testGame(setup).send('next');
  const airLog = [];
  const air = () => airLog.at(-1)?.state ?? INITIAL_AIR;
  const preview = () => previewOf(air(), game.game());
  const change = (type, fields) => {
    airLog.push({ at: game.wait(10).now(), state: changeAir(air(), { type, ...fields }, game.game(), game.now()) });
    game.wait(10);
  };
  return {
    game,
    airLog,
    change,
    preview,
    program: () => programOf(air(), preview(), game.game()),
    told: () => viewAir(air(), preview(), game.game()),
  };
}

describe('the output', () => {
  it('holds program while preview follows, until a take', () => {
    const { game, change, preview, program } = gallery();
    change('hold');
    game.send('next');
    expect([program().game.round.letters.length, preview().game.round.letters.length]).toEqual([0, 10]);
    change('take');
    game.send('start-clock');
    expect(program().game.round.phase).toBe('ready');
    change('follow');
    expect(program()).toEqual(preview());
  });

  it('hides one graphic, even while held, until it is shown', () => {
    const { change, program } = gallery();
    change('hold');
    change('hide', { graphic: 'score-bug' });
    expect(program().graphics).not.toContain('score-bug');
    change('show', { graphic: 'score-bug' });
    expect(program().graphics).toContain('score-bug');
  });

  it('stops a held picture’s clock with the real one, on air and in a replay', () => {
    const { game, change, program, airLog } = gallery();
    game.send('draw', 'start-clock');
    change('hold');
    game.wait(980).send('pause-clock');
    expect(program().game.round.clock).toMatchObject({ state: 'paused', left: 29_000 });
    expect(replayPictures(game.log, airLog).at(-1).picture).toEqual({ ...program(), at: game.now() });
    game.send('start-clock').wait(4000).send('end-clock', 'confirm', 'advance', 'draw', 'start-clock');
    expect(program().game.round).toMatchObject({
      number: 1,
      phase: 'thinking',
      clock: { state: 'over', left: 25_000 },
    });
  });

  it('brings the standings back at the next interval, unless they were hidden beforehand', () => {
    const format = { ...FORMATS.tv, sections: [['duel-mental'], ['duel-mental'], ['duel-mental'], ['duel-mental']] };
    const { game, change, program, told } = gallery({ format });
    const toInterval = () => game.send('next', 'confirm', 'next');
    toInterval();
    change('hide', { graphic: 'standings' });
    expect([program().graphics, told().hidden]).toEqual([[], ['standings']]);
    game.send('next');
    toInterval();
    expect([program().graphics, told().hidden]).toEqual([['standings'], []]);
    game.send('next');
    change('hide', { graphic: 'standings' });
    toInterval();
    expect([program().graphics, told().hidden]).toEqual([[], ['standings']]);
    change('show', { graphic: 'standings' });
    expect(program().graphics).toEqual(['standings']);
  });

  it('tells the operator that the solution is on air only while program shows it', () => {
    const { game, change, told } = gallery();
    const after = (...changed) => (change(...changed), told().solutionOnAir);
    game.send('draw', 'start-clock', 'end-clock', 'confirm');
    change('hold');
    game.send('reveal-best');
    expect(told().solutionOnAir).toBe(false);
    expect([after('take'), after('clear'), after('take')]).toEqual([true, false, true]);
    expect([after('hide', { graphic: 'best' }), after('show', { graphic: 'best' })]).toEqual([false, true]);
    game.send('next');
    expect(told().solutionOnAir).toBe(false);
  });

  it('stays clear as the game goes on, and does not bring a strap back', () => {
    const { game, change, program } = gallery();
    change('show-strap', { strap: { title: 'Direct', subtitle: '' } });
    expect(program().strap.title).toBe('Direct');
    change('clear');
    game.send('next');
    expect(program().graphics).toEqual([]);
    change('take');
    expect(program()).toMatchObject({ strap: null, graphics: expect.arrayContaining(['letters-board']) });
  });

  it('replays as it was shown', () => {
    const { game, airLog, change, program } = gallery();
    change('hold');
    game.send('next');
    change('take');
    const pictures = replayPictures(game.log, airLog);
    expect(pictures.map(({ picture }) => picture.game.round?.letters.length)).toEqual([undefined, 0, 0, 10]);
    expect(pictures.at(-1).picture).toEqual(program());
  });
});
