import { samplePicture } from '@dcdl/graphics/samples';
import { GRAPHICS } from '@dcdl/protocol';
import { FORMATS, homeFormat } from '@dcdl/rules';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasBrowser, openBrowser } from './support/browser.js';
import { openOverlay, partsOnStage, SETTLED } from './support/overlay.js';
import { picturesOf } from './support/pictures.js';

const instants = (end, step) => Array.from({ length: end / step + 1 }, (_, index) => index * step);
const distinct = (values) => [...new Set(values)];
const middle = ([x, y, width, height]) => [x + width / 2, y + height / 2];
const withRound = (picture, round) => ({
  ...picture,
  game: { ...picture.game, round: { ...picture.game.round, ...round } },
});

describe.skipIf(!hasBrowser)('the motion of the graphics', () => {
  let browser;
  let overlay;
  let time = 0;
  beforeAll(async () => {
    browser = await openBrowser();
    overlay = await openOverlay(browser);
  });
  afterAll(() => browser?.close());

  /** The frames of the change from one picture to another, at these delays. */
  async function film(from, to, delays) {
    const [before, picture] = [from, to].map((each) => ({ ...each, at: (time += 2 * SETTLED) }));
    await overlay.show(before);
    return overlay.inspectAt(
      delays.map((delay) => ({ picture, now: picture.at + delay })),
      partsOnStage,
    );
  }
  const blank = (picture) => ({ ...picture, graphics: [] });
  const parts = (frame, part, seat?) => frame.filter((piece) => piece.part === part && (!seat || piece.seat === seat));
  const textOf = (pieces) => pieces.map(({ text }) => text).join('');

  it.each(GRAPHICS)('%s has an entrance and an exit', async (graphic) => {
    const picture = samplePicture(graphic);
    const [start, entering, settled] = await film(blank(picture), picture, [0, 60, SETTLED]);
    expect(start).toEqual([]);
    const outline = (frame) => frame.map(({ box, opacity }) => [...box, opacity]);
    expect(outline(entering)).not.toEqual(outline(settled));
    expect(entering.length).toBeGreaterThan(1);
    expect(distinct(settled.map((part) => `${part.graphic} ${part.opacity}`))).toEqual([`${graphic} 1`]);
    const [leaving, gone] = await film(picture, blank(picture), [150, 400]);
    expect(leaving).toHaveLength(settled.length);
    expect(leaving.every(({ opacity }) => opacity > 0 && opacity < 1)).toBe(true);
    expect(gone).toEqual([]);
  });

  it('turns the tiles over one at a time', async () => {
    const board = samplePicture('letters-board');
    const frames = await film(withRound(board, { letters: '' }), board, instants(2400, 40));
    const expected = instants(10, 1).map((count) => 'RURETECERZ'.slice(0, count));
    expect(distinct(frames.map((frame) => textOf(parts(frame, 'tile'))))).toEqual(expected);
  });

  it('turns only the new tile when letters are drawn one by one', async () => {
    const board = samplePicture('letters-board');
    const frames = await film(
      withRound(board, { letters: 'RUR' }),
      withRound(board, { letters: 'RURE' }),
      [0, 100, 450],
    );
    expect(frames.map((frame) => textOf(parts(frame, 'tile')))).toEqual(['RUR', 'RUR', 'RURE']);
  });

  it('rolls the target, which then settles', async () => {
    const board = samplePicture('numbers-board');
    const frames = await film(withRound(board, { tiles: [], target: null }), board, instants(3200, 100));
    const heights = frames.map((frame) => frame.filter(({ look }) => /^digit/.test(look)).map(({ box }) => box[1]));
    expect(distinct(heights.map(String)).length).toBeGreaterThan(8);
    expect([distinct(heights[0]).length, distinct(heights.at(-1)).length]).toEqual([3, 1]);
    expect(textOf(parts(frames.at(-1), 'target'))).toBe('594');
  });

  it('makes a word from its own tiles, each from a different place on the board', async () => {
    const claims = { ...samplePicture('claims'), graphics: ['letters-board', 'claims'] };
    const frames = await film({ ...claims, graphics: ['letters-board'] }, claims, instants(2000, 20));
    const board = parts(frames[0], 'tile');
    const sources = instants(7, 1).map((index) => {
      const { box, text } = frames.map((frame) => parts(frame, 'letter', 'a')[index]).find(Boolean);
      return board.findIndex(
        (tile) => tile.text === text && Math.hypot(...middle(tile.box).map((at, axis) => at - middle(box)[axis])) < 5,
      );
    });
    expect(sources).toEqual([0, 3, 6, 2, 1, 4, 5, 8]);
    expect(textOf(parts(frames.at(-1), 'letter', 'a'))).toBe('RECRUTER');
  });

  it('deals one result on each line of a calculation, and leaves only the last one unspent', async () => {
    const picture = samplePicture('calculation');
    const frames = await film(blank(picture), picture, instants(5000, 250));
    expect(distinct(frames.map((frame) => parts(frame, 'result', 'a').length))).toEqual([0, 1, 2, 3, 4, 5]);
    const unspent = parts(frames.at(-1), 'result', 'a').map(({ look }) => look.includes('unspent'));
    expect(unspent).toEqual([false, false, false, false, true]);
  });

  it('says "Le compte est bon" of an exact result, and of no other', async () => {
    const picture = { ...samplePicture('calculation'), graphics: ['claims'] };
    const [frame] = await film(blank(picture), picture, [SETTLED]);
    expect(parts(frame, 'answer').map(({ text }) => text)).toEqual(['Le compte est bon', 'À 2 du compte']);
  });

  it('gives the green tick only to a claim that scores', async () => {
    const picture = { ...samplePicture('calculation'), graphics: ['claims'] };
    const marks = async (shown) =>
      parts((await film(blank(shown), shown, [SETTLED]))[0], 'verdict').map(({ accepted, look }) => [
        accepted,
        look.split(/[ ,]/)[1],
      ]);
    expect(await marks(picture)).toEqual([
      ['true', 'right'],
      ['true', 'beaten'],
    ]);
    expect(await marks(withRound(picture, { points: null }))).toEqual(Array(2).fill(['true', 'valid']));
  });

  it('counts a score up', async () => {
    const bug = samplePicture('score-bug');
    const frames = await film({ ...bug, game: { ...bug.game, total: { a: 60, b: 64 } } }, bug, instants(1400, 20));
    const scores = frames.map((frame) => Number(frame.find(({ score }) => score === 'a').text));
    expect(distinct(scores)).toEqual([60, 61, 62, 63, 64, 65, 66, 67]);
  });

  it('changes the clock in its last five seconds', async () => {
    const picture = samplePicture('clock');
    const running = withRound(picture, { clock: { state: 'running', length: 30_000, startedAt: time + 4 * SETTLED } });
    const frames = await film(blank(picture), running, [24_990, 25_000]);
    expect(
      frames.flatMap((frame) => parts(frame, 'seconds')).map(({ text, look }) => [text, look.includes('urgent')]),
    ).toEqual([
      ['6', false],
      ['5', true],
    ]);
  });

  it('draws the same frame for an instant, in whatever order instants are asked for', async () => {
    const picture = { ...samplePicture('calculation'), graphics: ['numbers-board', 'claims', 'calculation'] };
    const delays = instants(7000, 700);
    const frames = await film(blank(picture), picture, [...delays, ...delays.toReversed()]);
    expect(frames.slice(delays.length).toReversed()).toEqual(frames.slice(0, delays.length));
  });

  it('does not jump when a picture arrives in the middle of a movement', async () => {
    const pictures = picturesOf(FORMATS.tv)
      .slice(0, 40)
      .map((picture) => ({ ...picture, at: (time += 730) }));
    const positions = pictures.flatMap((picture) => [0, 730].map((delay) => ({ picture, now: picture.at + delay })));
    const frames = await overlay.inspectAt(positions, partsOnStage);
    const places = (frame) =>
      frame
        .filter(({ look }) => /^[^,]*panel/.test(look))
        .map(({ box, opacity }) => `${box} ${opacity}`)
        .sort();
    for (let index = 2; index < frames.length; index += 2)
      expect(places(frames[index])).toEqual(places(frames[index - 1]));
  });

  it.each([
    ['a television game', FORMATS.tv],
    ['a home game', homeFormat('home', 2)],
  ])('shows, at every phase of %s, what a page with no past shows', async (_, format) => {
    const pictures = picturesOf(format).map((picture) => ({ ...picture, at: (time += 2 * SETTLED) }));
    const followed = await overlay.inspectEach(pictures, partsOnStage);
    // Going back in time makes the page forget what it has shown.
    const fresh = await overlay.inspectEach(pictures.toReversed(), partsOnStage);
    expect(followed.length).toBeGreaterThan(30);
    expect(fresh.toReversed()).toEqual(followed);
  });
});
