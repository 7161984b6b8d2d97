import { evaluateMental, longestWords } from '@dcdl/solver';
import { describe, expect, it } from 'vitest';
import {
  FORMATS,
  generateFinalDraws,
  generateQuestion,
  questionKey,
  seededRandom,
  STARTER_BANK,
  verifyFinalDraw,
  verifyQuestion,
} from '../index.js';
import { dictionary } from '../table.fixture.js';

const judge = { format: FORMATS.tv, dictionary };
const ofKind = (kind) => STARTER_BANK.filter(({ prompt }) => prompt.kind === kind);
const seeds = Array.from({ length: 40 }, (_, seed) => seededRandom(String(seed), 'test'));

describe('the starter bank', () => {
  it('has at least 40 classic and 40 nested duels, none of them twice', () => {
    expect(ofKind('duel-classic').length).toBeGreaterThanOrEqual(40);
    expect(ofKind('duel-nested').length).toBeGreaterThanOrEqual(40);
    expect(new Set(STARTER_BANK.map(questionKey)).size).toBe(STARTER_BANK.length);
  });

  it('passes verification, question by question', () => {
    for (const question of STARTER_BANK) expect(verifyQuestion(judge, question)).toEqual(question);
  });

  it('pairs one proper noun with one common noun in each nested duel', () => {
    for (const { solution } of ofKind('duel-nested')) {
      const common = solution.filter((word) => !/^\p{Lu}/u.test(word));
      expect(common, solution.join()).toHaveLength(1);
      expect(dictionary.spellings(common[0])).toContain(common[0]);
    }
  });
});

describe('generated problems', () => {
  it.each(['duel-mental', 'duel-spelling', 'sprint-letters', 'sprint-numbers'])('%s passes verification', (kind) => {
    for (const random of seeds) {
      const question = generateQuestion(judge, random, kind);
      expect(verifyQuestion(judge, question)).toEqual(question);
    }
  });

  it('a mental calculation has four operations and the value that it states', () => {
    for (const random of seeds) {
      const { prompt, solution } = generateQuestion(judge, random, 'duel-mental');
      expect(prompt.expression.match(/[+−×÷]/g)).toHaveLength(4);
      expect(evaluateMental(prompt.expression).value).toBe(Number(solution[0]));
    }
  });

  it('a sprint’s word has the format’s length', () => {
    expect(
      generateQuestion({ format: FORMATS['tv-7'], dictionary }, seeds[0], 'sprint-letters').prompt.letters,
    ).toHaveLength(7);
  });

  it('each of the nine draws of the final shows its true longest length, from 7 to 10', () => {
    for (const random of seeds.slice(0, 10)) {
      const draws = generateFinalDraws(judge, random);
      expect(draws.map(({ length }) => length)).toEqual([7, 7, 7, 8, 8, 9, 9, 10, 10]);
      for (const { letters, length } of draws)
        expect([letters.length, longestWords(letters, dictionary).length]).toEqual([10, length]);
    }
  });
});

describe('a typed question', () => {
  const classic = (letters) => ({ kind: 'duel-classic', theme: '', letters });
  const nested = { kind: 'duel-nested', theme: '', letters: 'PARISIENNE' };
  it.each([
    [classic('EMPOPROIME'), ['pomme', 'pie'], /leave out the .*R/],
    [classic('EMPOPROIME'), ['pomme', 'prune'], /no U in the draw/i],
    [classic('EMPOPROIME'), ['pomme'], /two words/],
    [classic('EMPOPROIME'), ['pomme', 'piore'], /"piore" is not in the dictionary/],
    [nested, ['parisienne', 'Pise'], /not hidden inside/],
    [{ kind: 'duel-mental', expression: '6 × 7' }, ['41'], /makes 42, not 41/],
    [{ kind: 'sprint-letters', letters: 'VOITUREXKW' }, [], /no ten-letter word/],
    [{ kind: 'sprint-numbers', tiles: [1, 2, 2, 3, 4, 5], target: 347 }, [], /no exact count/],
    [{ kind: 'sprint-numbers', tiles: [1, 2, 2, 3, 4, 11], target: 347 }, [], /no 11 tile/],
  ])('%j with %j is refused', (prompt, solution, cause) =>
    expect(verifyQuestion(judge, { prompt, solution }).message.en).toMatch(cause),
  );

  it('a draw of the final needs a word of seven letters', () => {
    expect(verifyFinalDraw(judge, 'voiture xkw')).toMatchObject({ letters: 'VOITUREXKW', length: 7 });
    expect(verifyFinalDraw(judge, 'KKWWXXZZAE').reason).toBe('too-short');
  });
});
