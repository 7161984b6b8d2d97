import { describe, expect, it } from 'vitest';
import { samplePicture } from '../samples/index.js';
import { gameCues } from './soundtrack.js';

function changed(picture, at, round, graphics = picture.graphics) {
  return { ...picture, at, graphics, game: { ...picture.game, round: { ...picture.game.round, ...round } } };
}
const heard = (...parameters) => gameCues(...parameters).map(({ sound, at }) => `${sound} ${at}`);
const running = samplePicture('clock');
const OVER = { state: 'over', length: 30_000, left: 0 };

describe('the sounds of a game', () => {
  it('ticks the last five seconds, on the outputs that show the clock', () => {
    expect(heard(null, running)).toEqual([25, 26, 27, 28, 29].map((second) => `clock ${second}000`));
    expect(heard(null, running, 'score-bug')).toEqual([]);
  });

  it('strikes the gong when time is up, but not for a pause or on a page that joins afterwards', () => {
    const over = changed(running, 30_000, { clock: OVER });
    expect(heard(running, over)).toEqual(['gong 30000']);
    expect(heard(null, over)).toEqual([]);
    expect(heard(running, changed(running, 9000, { clock: { ...OVER, state: 'paused', left: 21_000 } }))).toEqual([]);
  });

  it('sounds the buzzer once, and no gong, when a race is cut short', () => {
    const open = changed(samplePicture('duel-mental'), 0, { phase: 'open' }, ['duel-mental', 'clock']);
    const buzzed = changed(open, 4000, { phase: 'buzzed', clock: OVER }, ['duel-mental']);
    expect(heard(open, buzzed)).toEqual(['buzzer 4000']);
    expect(heard(buzzed, { ...buzzed, at: 5000 })).toEqual([]);
  });
});
