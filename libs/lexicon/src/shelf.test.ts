import { createHash } from 'node:crypto';
import { checkWord, longestWords, wordsForAir } from '@dcdl/solver';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadDictionary, loadVersion } from './shelf.js';

const [fr, frAll, en] = ['fr', 'fr-all', 'en'].map((name) => loadDictionary(name));
const keysUpToTen = (dictionary) => [2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((length) => dictionary.keysOfLength(length));

describe('the French dictionary', () => {
  it('is a full one', () => {
    expect(keysUpToTen(fr).length).toBeGreaterThan(109_000);
    expect(keysUpToTen(frAll).length).toBeGreaterThan(226_000);
  });

  it.each(
    'dictats amodiés mastoïde épeler recrutée mangeant chevaux nénufar ognon pause-café cœur aujourd’hui chrysanthème'.split(
      ' ',
    ),
  )('has %s', (word) => expect(fr.spellings(word).map((spelling) => spelling.replace("'", '’'))).toContain(word));

  it.each('recruterez mangeons Bretagne km kg etc janv cf XIV qu'.split(' '))('lacks %s', (word) =>
    expect(fr.spellings(word)).toEqual([]),
  );

  it.each([
    ['titles', 'professeur professeurs maman papa maître maîtresse docteur doctoresse monsieur madame seigneur'],
    ['units', 'gramme grammes calorie calories volt watts ohm joule hertz lux ampère radian rad'],
    ['their multiples', 'kilogramme centimètres millilitre kilowatt mégahertz nanoseconde hectopascals'],
    ['nouns with a capital inside', 'prie-Dieu hôtel-Dieu outre-Manche'],
    ['French words that live in one phrase', 'antan emblée jeun tâtons catimini'],
  ])('has %s', (_, words) => expect(words.split(' ').filter((word) => !fr.spellings(word).includes(word))).toEqual([]));

  it.each([
    ['abbreviated titles', 'Mme Mlle Mgr Dr'],
    ['symbols and their multiples', 'cm kWh mAh mrad kcal arcsin'],
    ['pieces of foreign phrases', 'ab ad hoc priori extenso shui'],
    ['affixes and initials', 'anglo multi anti-UV'],
  ])('lacks %s', (_, words) => expect(words.split(' ').flatMap(frAll.spellings)).toEqual([]));

  it('stops short of a conjugated form, which fr-all takes', () => {
    expect(longestWords('RURETECERZ', fr)).toEqual({
      length: 8,
      words: expect.arrayContaining(['recruter', 'érecteur']),
    });
    expect(longestWords('RURETECERZ', frAll)).toEqual({ length: 10, words: ['recruterez'] });
  });

  it('takes an offensive word, and keeps it off air', () => {
    expect(checkWord('SALOPEXXXX', 'salope', fr).valid).toBe(true);
    expect(longestWords('MERDE', fr).words).toContain('merde');
    expect(wordsForAir('MERDE', fr)).toMatchObject({ words: ['derme'], offensive: false });
    expect(frAll.isOffensive('emmerderez')).toBe(true);
  });

  it('knows a plain word from a rare one', () => {
    expect(fr.plainness('expérience')).toBeGreaterThan(fr.plainness('benzédrine'));
    expect(en.plainness('house')).toBeGreaterThan(en.plainness('aardwolves'));
  });
});

describe('an earlier version', () => {
  // The digests are those of the files that release 0.1.0 shipped.
  it.each([
    ['fr', 'grammalecte-7.0-23374be6', '64e85b559ef2'],
    ['fr-all', 'grammalecte-7.0-ed4f0d3f', 'c39e0ebbe5e3'],
  ])('of %s has the words and the plainness that its draws came from', (name, version, digest) => {
    const earlier = loadVersion(name, version);
    const facts = [7, 8, 9, 10].flatMap(earlier.keysOfLength).map((key) => `${key} ${earlier.plainness(key)}`);
    expect(createHash('sha1').update(facts.join()).digest('hex').slice(0, 12)).toBe(digest);
    expect([earlier.version, earlier.playable('AB'), earlier.spellings('maman')]).toEqual([version, ['AB'], []]);
  });

  it.each(['grammalecte-7.0-00000000', '../fr'])('is not at hand as %s', (version) =>
    expect(loadVersion('fr', version)).toBeNull(),
  );
});

it('has English in both spellings, without names', () => {
  expect(['colour', 'color', 'london'].map(en.spellings)).toEqual([['colour'], ['color'], []]);
});

it.each([fr, en])('finds in $name the words that a plain scan finds', (dictionary) => {
  const keys = keysUpToTen(dictionary).sort();
  const copies = (text, letter) => text.split(letter).length - 1;
  const spelledBy = (letters) => {
    const fromTheDraw = new RegExp(`^[${letters}]+$`);
    return keys.filter(
      (key) => fromTheDraw.test(key) && [...key].every((letter) => copies(key, letter) <= copies(letters, letter)),
    );
  };
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...'EEEEAAIIOUYSSRRNNTTLLCDMPBFGHJKQVWXZ'), { minLength: 10, maxLength: 10 }),
      (draw) => {
        const found = dictionary.playable(draw.join(''));
        expect(found).toEqual(spelledBy(draw.join('')));
        expect(found.filter((key) => dictionary.spellings(key).length === 0)).toEqual([]);
      },
    ),
    { seed: 10, numRuns: 60 },
  );
});

it.each(['de', '../data/fr', ''])('names the known dictionaries when asked for %j', (name) => {
  expect(() => loadDictionary(name, 'no-such-folder')).toThrow('choose from fr, fr-all, en');
});
