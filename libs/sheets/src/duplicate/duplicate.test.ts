import { loadDictionary } from '@dcdl/lexicon';
import { FORMATS } from '@dcdl/rules';
import { expect, it } from 'vitest';
import { readDuplicateSheet, scoreDuplicate, writeTable } from '../index.js';

const NAMES = ['Hélène', 'Benoît', 'Maël'];
const NIGHT = [
  ['letters', 'TOCEDMTSAI', '', 'mastoïde', 'dictats', 'mastodite'],
  ['numbers', '75 2 9 5 4 1', 721, '(75+5)x9', '(75+5)x9+1', '(75+4)x9'],
  ['letters', 'RURETECERZ', '', 'érecteur', 'recruter', 'terre'],
  ['numbers', '3 3 1 2 10 5', 831, '(10+1)x5x(3+2)x3', '(5+2)x10x(3+1)x3', '(10-1)x5x2x3x3'],
];

const csv = (...rows) => Buffer.from(rows.map((row) => row.join(';')).join('\n'));
const byRows = (draw = (cells) => cells, name = (text) => text) =>
  NIGHT.flatMap((row, round) =>
    NAMES.map((each, at) => [...draw(row.slice(0, 3), at), name(each, round), row[3 + at]]),
  );
const HEADINGS = ['kind', 'draw', 'target', 'player', 'answer'];
const ACROSS = ['type', 'tirage', 'cible', ...NAMES];

const score = async (file) =>
  scoreDuplicate(await readDuplicateSheet(await file), { format: FORMATS.tv, dictionary: loadDictionary('fr') });

it.each([
  ['a row for each answer', csv(HEADINGS, ...byRows())],
  [
    'rows sorted by player',
    csv(HEADINGS, ...byRows().sort((one, other) => NAMES.indexOf(one[3]) - NAMES.indexOf(other[3]))),
  ],
  ['each draw written once', csv(HEADINGS, ...byRows((cells, at) => (at === 0 ? cells : ['', '', ''])))],
  [
    'names in other spellings',
    csv(HEADINGS, ...byRows(undefined, (name, round) => (round > 0 ? name.toUpperCase().replace('É', 'E') : name))),
  ],
  ['a column for each player', csv(ACROSS, ...NIGHT)],
  [
    'a title, numbers and totals',
    csv(['Club du mardi'], ['N°', ...ACROSS], ...NIGHT.map((row, at) => [at + 1, ...row]), [
      '',
      'Total',
      '',
      '',
      33,
      31,
      9,
    ]),
  ],
  [
    'the best answers and remarks beside the players',
    csv([...ACROSS, 'Meilleur mot', 'Remarques'], ...NIGHT.map((row) => [...row, row[3], 'à revoir'])),
  ],
  ['a workbook', writeTable({ columns: ACROSS, rows: NIGHT }, 'xlsx')],
])('ranks a sheet with %s', async (_, file) => {
  const { ranking, worth, rejected } = await score(file);
  expect(ranking).toEqual([
    { rank: 1, name: 'Hélène', total: 33, tops: 3 },
    { rank: 2, name: 'Benoît', total: 31, tops: 2 },
    { rank: 3, name: 'Maël', total: 9, tops: 0 },
  ]);
  expect([worth, rejected.map(({ en }) => en)]).toEqual([34, [expect.stringContaining('Maël "mastodite"')]]);
});

it('ranks someone who gave no answer', async () =>
  expect((await score(csv(['kind', 'draw', 'Lou', 'Sacha'], ['letters', 'RURETECERZ', '-', 'rue']))).ranking).toEqual([
    { rank: 1, name: 'Sacha', total: 3, tops: 0 },
    { rank: 2, name: 'Lou', total: 0, tops: 0 },
  ]));

it.each([
  [
    csv(HEADINGS, ['letters', 'RURETECERZ', '', 'Lou', 'terre'], ['', '', '', 'lou', 'rue']),
    /Row 3.*already answered "terre".*row 2/,
  ],
  [csv(HEADINGS, ['letters', 'RURETECERZ', '', '', 'terre']), /Row 2, player is empty/],
  [csv(ACROSS, ['letters', 'RURETECERZ', '', '#N/A']), /Row 2, Hélène "#N\/A"/],
  [csv(ACROSS, ['duel', 'RURETECERZ', '', 'terre']), /one of letters, numbers/],
  [csv(ACROSS, ['numbers', '75 2 9 5 4 1', '', '75']), /target is empty/],
  [csv(['kind', 'draw'], ['letters', 'RURETECERZ']), /No answer/],
  [csv(['kind', 'draw', 'player', 'proposal'], ['letters', 'RURETECERZ', 'Lou', 'terre']), /columns player and answer/],
])('names the cause of fault %#', (file, cause) => expect(score(file)).rejects.toThrow(cause));
