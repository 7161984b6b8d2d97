import { describe, expect, it } from 'vitest';
import { dictionary, formatOf, testGame } from '../game.fixture.js';
import { auditDraws, findFormat, FORMATS, playGame, replay } from '../index.js';

const TV_2016 = FORMATS['tv-2016'];
const opened = () => testGame({ format: formatOf(['sesame', 'sesame-choice'], TV_2016) }).send('next', 'next');
const answered = (right) => opened().send({ type: 'mark-first', seat: 'b' }, { type: 'rule', right });

describe('the sésame', () => {
  it.each([
    [true, 'b'],
    [false, 'a'],
  ])('scores nothing, and after an answer of B that is %s goes to %s', (right, holder) => {
    expect(answered(right).view('air')).toMatchObject({
      sesame: holder,
      total: { a: 0, b: 0 },
      rounds: [{ kind: 'sesame', points: { a: 0, b: 0 } }],
    });
  });

  it('lets its holder alone choose letters or numbers, which spends it', () => {
    const game = answered(true).send('next');
    const letters = { type: 'choose-sprint', kind: 'sprint-letters' };
    expect(game.view()).toMatchObject({ next: 'await-sprint-kind', sesame: 'b', round: { turn: 'b' } });
    expect(game.attempt(letters, 'podium-a').reason).toBe('not-your-turn');
    expect(game.attempt(letters, 'podium-b')).toBeNull();
    expect(game.round()).toMatchObject({ kind: 'letters', number: 2, phase: 'drawing' });
    expect(game.view().sesame).toBeUndefined();
    expect(game.send('undo').view().sesame).toBe('b');
  });

  it('leaves numbers when nobody holds it', () => {
    expect(opened().send('confirm', 'next').round()).toMatchObject({ kind: 'numbers', number: 2 });
  });
});

describe('the 2016 format', () => {
  it('is one game of sixteen problems, whose races are worth seven either way', () => {
    const log = playGame({ format: TV_2016, seed: '2016', dictionary });
    const { rounds, final } = replay(log).state;
    expect(rounds.map(({ kind }) => kind).join(' ')).toMatch(
      /^sesame (letters numbers ){4}letters (letters|numbers) duel-classic duel-spelling duel-mental duel-nested sprint-numbers$/,
    );
    for (const { first, points } of rounds.slice(11)) expect(points.a + points.b).toBe(first ? 7 : 0);
    expect(final.draws).toHaveLength(9);
    expect(auditDraws(log, dictionary).filter(({ matches }) => matches === false)).toEqual([]);
  });

  it('leaves the others their names without the years', () => {
    const idOf = (name) => findFormat(Object.values(FORMATS), name)?.id;
    const names = ['Des chiffres et des lettres', 'des chiffres et des lettres, 9 lettres', TV_2016.name];
    expect(names.map(idOf)).toEqual(['tv', 'tv-9', 'tv-2016']);
  });
});
