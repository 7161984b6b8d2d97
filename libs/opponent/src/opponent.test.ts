import { OpponentLevel } from '@dcdl/protocol';
import { dictionaryOf } from '@dcdl/solver';
import { describe, expect, it } from 'vitest';
import { computerGame } from './computer-game.fixture.js';
import { SKILLS } from './levels.js';
import { findWord } from './vocabulary.js';
import { rateLetters } from './word-difficulty.js';

const LEVELS = OpponentLevel.options;
const verdicts = (game) =>
  game.backstage.records.flatMap(({ claims }) => [claims.a, claims.b].flatMap((claim) => claim?.verdict ?? []));

describe('the opponent', () => {
  it.each(LEVELS)('gives only answers that the rules accept, at the %s level', (level) => {
    const judged = verdicts(computerGame({ a: level, b: level }, level));
    expect(judged.length).toBeGreaterThanOrEqual(20);
    expect(judged.filter(({ accepted }) => !accepted)).toEqual([]);
  });

  it('is never short of the best when it is perfect', () => {
    const { records } = computerGame({ a: 'perfect', b: 'perfect' }, 'best').backstage;
    for (const { kind, claims, lead, best } of records) {
      expect(claims[lead].announced).toBe(kind === 'letters' ? best.length : best.best);
    }
  });

  it('can be replaced between any two moves, as after a restart', () => {
    const levels = { a: 'amateur', b: 'club' };
    const records = (options) => computerGame(levels, 'again', options).backstage.records;
    expect(records({ forgetful: true })).toEqual(records({}));
  });

  it.each(LEVELS.slice(1))('outscores the level below when it is %s', (level) => {
    const levels = { a: LEVELS[LEVELS.indexOf(level) - 1], b: level };
    const margins = ['a', 'b', 'a', 'b', 'a', 'b'].map((firstLead, seed) => {
      const { total } = computerGame(levels, String(seed), { firstLead });
      return total.b - total.a;
    });
    expect(margins.reduce((sum, margin) => sum + margin)).toBeGreaterThan(0);
  });
});

describe('its vocabulary', () => {
  const word = (spelling, plainness, offensive = false) => ({ spelling, plainness, offensive });

  it('holds short and plain words first', () => {
    const dictionary = dictionaryOf([word('rue', 1), word('érecteur', 0)]);
    expect(findWord('RURETECER', dictionary, SKILLS.beginner.vocabulary)).toBe('RUE');
    expect(findWord('RURETECER', dictionary, SKILLS.perfect.vocabulary)).toBe('ERECTEUR');
    expect(rateLetters('RURETECER', dictionary)).toBe('hard');
    expect(rateLetters('RUEXXXXXX', dictionary)).toBe('easy');
  });

  it('holds no offensive word, even at the perfect level', () => {
    const dictionary = dictionaryOf([word('rue', 1), word('recruter', 1, true)]);
    expect(findWord('RURETECER', dictionary, SKILLS.perfect.vocabulary)).toBe('RUE');
    expect(findWord('XXXXXXXXX', dictionary, SKILLS.perfect.vocabulary)).toBeNull();
  });
});
