import { mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { importDictionary } from './import.js';
import { listDictionaries, loadDictionary } from './shelf.js';
import { readWordList } from './word-list.js';

let data;
beforeEach(() => void (data = mkdtempSync(join(tmpdir(), 'dcdl-lexicon-'))));
afterEach(() => rmSync(data, { recursive: true }));

function importList(content, options = {}, file = 'Mots du Club.txt') {
  writeFileSync(join(data, file), content);
  return importDictionary(join(data, file), { data, ...options });
}

it.each([
  'été\ncœur\npause-café\n',
  'ÉTÉ\r\n\r\n  Cœur\u00a0\rpause-cafe\u0301\u001a',
  '# Le club\nété # une saison\ncœur\npause-café',
  'sep=;\nMot;Nature\n"été";nom\n"cœur";nom\n;\npause-café;nom',
  '3\nété/S.\ncœur/S. po:nom\npause-café',
  'été, cœur, pause-café',
  'été cœur pause-café',
])('reads the list %j', (text) =>
  expect(readWordList(text)).toEqual({ words: ['été', 'cœur', 'pause-café'], skipped: [] }),
);

it('reports the lines that tiles cannot spell', () => {
  expect(readWordList('mot\n2cv\npomme de terre\ny')).toEqual({
    words: ['mot'],
    skipped: [
      { line: 2, text: '2cv' },
      { line: 3, text: 'pomme de terre' },
      { line: 4, text: 'y' },
    ],
  });
});

it('shelves a list under the name of its file', async () => {
  const { version } = await importList(Buffer.from('élève\nélevé\nmerde', 'latin1'));
  expect(listDictionaries(data).at(-1)).toEqual({ name: 'mots-du-club', version, words: 2 });
  const club = loadDictionary('mots-du-club', data);
  expect([club.spellings('ELEVE').sort(), club.isOffensive('merde')]).toEqual([['élevé', 'élève'], true]);
});

it('replaces other words only when told to, and is then read again', async () => {
  const first = await importList('or\nan');
  expect((await importList('AN\nor\nor')).version).toBe(first.version);
  await expect(importList('if\nan')).rejects.toThrow('--replace');
  expect(loadDictionary('mots-du-club', data).spellings('or')).toEqual(['or']);
  await importList('if\nan', { replace: true });
  expect(loadDictionary('mots-du-club', data).keysOfLength(2)).toEqual(['AN', 'IF']);
  expect(loadDictionary('mots-du-club', data).version).not.toBe(first.version);
});

it.each([
  ['or', { name: 'fr' }, 'shipped'],
  ['or', { name: '../up' }, 'cannot name'],
  ['or', { name: 'mots_du_club' }, 'cannot name'],
  ['12\n34\n', {}, 'holds no words'],
  ['PK\u0003\u0004\0\0word/document.xml', {}, 'not plain text'],
])('refuses %j with %j, and writes nothing', async (content, options, cause) => {
  await expect(importList(content, options)).rejects.toThrow(cause);
  expect(readdirSync(data)).toHaveLength(1);
});

it('tells of a damaged file, and mends it by a new import', async () => {
  await importList('or\nan');
  truncateSync(join(data, 'dictionaries', 'mots-du-club.dcdl'), 180);
  expect(() => loadDictionary('mots-du-club', data)).toThrow('damaged');
  expect(listDictionaries(data)).toHaveLength(3);
  await importList('or\nan');
  expect(listDictionaries(data)).toHaveLength(4);
});
