import { MarkerOptions } from '@dcdl/protocol';
import { describe, expect, it } from 'vitest';
import { formatOf, testGame } from '../../../../../libs/rules/src/game.fixture.js';
import { frameOf, timecodeOf } from '../exports/timecode.js';
import { markerFile } from './markers.tasks.js';

/** It begins ten seconds before midnight. */
function recording() {
  const game = testGame({
    format: formatOf(['letters', 'numbers']),
    playedAt: new Date(2026, 5, 1, 23, 59, 50).getTime(),
  });
  const marks = [];
  const mark = (kind, text = '') => marks.push({ kind, text, at: game.now() });
  game.wait(4039).send('next', 'next').wait(8001).send('redraw', 'next').wait(1000);
  mark('note', '=micro\nde Zoé');
  game.wait(1000);
  mark('break');
  game.wait(60_000);
  mark('resume');
  game.wait(2000);
  mark('retake');
  game.wait(1000).send('start-clock', 'end-clock', 'confirm', 'advance').wait(3000).send('undo');
  return { log: JSON.stringify(game.log), airLog: [{ state: { notes: { game: game.view().id, marks } } }] };
}

const file = async (options) => {
  const made = await markerFile({ ...recording(), options: MarkerOptions.parse({ language: 'en', ...options }) });
  return Buffer.from(made).toString();
};
const listed = async (options) => JSON.parse(await file(options)).map((marker) => `${marker.in} ${marker.name}`);

describe('markers', () => {
  it('fall on the frame of each item, mark, redraw and undo, across midnight', async () => {
    expect(await listed({})).toEqual([
      '23:59:50:00 Opening',
      '23:59:54:00 1. Letters',
      '00:00:02:01 1. Letters - take 2 - redraw',
      '00:00:03:01 1. Letters - take 2 - note',
      '00:00:04:01 1. Letters - take 2 - break',
      '00:01:04:01 1. Letters - take 2 - resumed',
      '00:01:06:01 1. Letters - take 3 - retake',
      '00:01:07:01 2. Numbers',
      '00:01:10:01 1. Letters - take 4 - undo',
    ]);
  });

  it('count from a chosen start', async () => {
    expect((await listed({ start: '01:00:00:00', rate: '50' }))[1]).toBe('01:00:04:01 1. Letters');
    expect((await listed({ from: '00:00:01' })).slice(0, 2)).toEqual([
      '00:00:00:00 1. Letters',
      '00:00:01:01 1. Letters - take 2 - redraw',
    ]);
  });

  it('make an EDL whose cuts follow each other, with each text on one line', async () => {
    const lines = (await file({ type: 'edl', start: '01:00:00;00', rate: '29.97' })).split('\r\n');
    expect(lines.slice(0, 2)).toEqual(['TITLE: A - B', 'FCM: DROP FRAME']);
    expect(lines.slice(11, 15)).toEqual([
      '003  AX       V     C        01:00:12;00 01:00:14;00 01:00:12;00 01:00:14;00',
      '* FROM CLIP NAME: 1. Letters - take 2 - redraw',
      '* LOC: 01:00:12;00 RED     1. Letters - take 2 - redraw',
      '* LOC: 01:00:13;00 BLUE    1. Letters - take 2 - note: =micro de Zoe',
    ]);
  });

  it('make chapters from zero, and a sheet that holds no formula', async () => {
    expect((await file({ type: 'chapters', from: '23:59:00' })).split('\n').slice(0, 2)).toEqual([
      '00:00:00 Opening',
      '00:00:54 1. Letters',
    ]);
    expect(await file({ type: 'csv' })).toMatch(/'=micro/);
  });

  it.each(['25', '29.97', '59.94'])('read back each timecode at %s, and no other', (rate) => {
    for (let frame = 0; frame < 500_000; frame += 899) expect(frameOf(timecodeOf(frame, rate), rate)).toBe(frame);
    expect(frameOf(rate === '25' ? '01:00:00:25' : '01:01:00;00', rate)).toBeNull();
  });
});
