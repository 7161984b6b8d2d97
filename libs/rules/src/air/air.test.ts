import { describe, expect, it } from 'vitest';
import { changeAir, INITIAL_AIR, previewOf, programOf, replayPictures } from '../index.js';
import { table } from '../table.fixture.js';

function gallery() {
  const game = table().send('next');
  const airLog = [];
  const air = () => airLog.at(-1)?.state ?? INITIAL_AIR;
  const preview = () => previewOf(air(), game.game());
  const change = (type, fields) => {
    airLog.push({ at: game.wait(10).now(), state: changeAir(air(), { type, ...fields }, game.game(), game.now()) });
    game.wait(10);
  };
  return { game, airLog, change, preview, program: () => programOf(air(), preview()) };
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
