import { randomUUID } from 'node:crypto';
import { loadDictionary } from '@dcdl/lexicon';
import { AsRunLine } from '@dcdl/protocol';
import { simulatedCommand } from '@dcdl/rules';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { archiveOf, CLUB_SHEET, withSql } from './archive.fixture.js';
import { DATABASES, startServer } from './support/server.js';

const TABLES = ['games', 'rounds', 'answers', 'tie_breaks', 'corrections', 'appearances', 'careers'];

async function dump(query) {
  const tables = {};
  for (const table of TABLES)
    tables[table] = (await query(`SELECT t::text FROM ${table} t ORDER BY 1`)).map(({ t }) => t);
  return tables;
}

describe.each(DATABASES)('the archive during a show, %s', (database) => {
  const dictionary = loadDictionary('fr');
  let server, archive, id;

  async function playUntil(reached) {
    for (;;) {
      const { game } = await server.view();
      const command = !reached(game) && simulatedCommand(game, dictionary, 'archive');
      if (!command) return game;
      await server.api.post('/api/studios/main/commands', {
        id: randomUUID(),
        on: { game: game.id, revision: game.revision },
        command,
      });
    }
  }
  const archived = () => archive.get(`games/${id}`);
  const leaders = async () => (await archive.get('records/wins')).items.map(({ contestant }) => contestant.name);

  beforeAll(async () => {
    server = await startServer({ database });
    archive = archiveOf(server);
  });
  afterAll(() => server?.stop());

  it('keeps rehearsals and abandoned games out of statistics', async () => {
    await server.newGame({ rehearsal: true, format: 'club' });
    await playUntil(() => false);
    await server.newGame();
    await playUntil(({ rounds }) => rounds.length === 1);
    await server.send('abandon');
    expect(await archive.all('games')).toMatchObject([{ status: 'abandoned' }]);
    expect(await archive.all('games', { origin: 'rehearsal', name: 'camille' })).toMatchObject([
      { status: 'finished' },
    ]);
    expect(await archive.all('records/scores')).toEqual([]);
    expect(await archive.all('records/unsolved')).toEqual([]);
  });

  it('shows a round, a correction and an undo at once', async () => {
    id = await server.newGame();
    const { total, rounds } = await playUntil((game) => game.rounds.length === 2);
    expect(await archived()).toMatchObject({
      status: 'playing',
      total,
      rounds: rounds.map(({ points }) => ({ points })),
    });
    await server.send({
      type: 'correct-round',
      round: 1,
      points: { ...rounds[0].points, a: 20 },
      reason: 'Mot mal saisi',
    });
    const added = 20 - rounds[0].points.a;
    expect(await archived()).toMatchObject({
      total: { a: total.a + added },
      rounds: [{ corrected: { a: added, b: 0 } }, { corrected: { a: 0, b: 0 } }],
      corrections: [{ round: 1, reason: 'Mot mal saisi', by: expect.stringMatching(/\w/) }],
    });
    await server.send({ type: 'undo', steps: 2 });
    expect(await archived()).toMatchObject({ total: rounds[0].points, rounds: [{ number: 1 }], corrections: [] });
  });

  it('follows the result as it is given and taken back, while rebuilds run', async () => {
    let playing = true;
    const rebuilds = (async () => {
      while (playing) await archive.rebuild();
    })();
    await server.send({ type: 'show-strap', strap: { title: 'Finale', subtitle: '' } });
    await server.send({ type: 'correct-score', points: { a: 0, b: 300 }, reason: '=1+1' });
    const game = await playUntil(({ stage }) => stage === 'result').finally(() => (playing = false));
    await rebuilds;
    expect(await archived()).toMatchObject({
      status: 'finished',
      total: game.total,
      winner: 'b',
      rounds: { length: 16 },
    });
    expect(await leaders()).toEqual(['Dominique']);
    await server.send('undo');
    expect(await leaders()).toEqual([]);
    const { final } = await playUntil(() => false);
    expect((await archived()).final.euros).toBe(final.euros);
    expect((await archive.get('contestants', { name: 'Dominique' })).items).toMatchObject([{ games: 1, wins: 1 }]);
  });

  it('lists every take, draw, clock and verdict in the as-run log', async () => {
    const lines = AsRunLine.array().parse(await archive.get(`games/${id}/as-run`, { rate: '50' }));
    const log = await server.api.get(`/api/games/${id}/log`);
    const events = log.flatMap(({ at, events }) => events.map(({ type }) => [at, type]));
    const ownLines = lines.filter(({ event }) => event !== 'on-air' && event !== 'show-strap');
    expect(ownLines.map(({ at, event }) => [at, event])).toEqual(events);
    expect(lines).toContainEqual(expect.objectContaining({ category: 'take', event: 'show-strap' }));
    expect(lines).toContainEqual(
      expect.objectContaining({ event: 'on-air', detail: expect.stringContaining('letters-board') }),
    );
    for (const { at, time, timecode } of lines) {
      const clock = new Date(at).toTimeString().slice(0, 8);
      expect([time.slice(0, 8), timecode]).toEqual([
        clock,
        `${clock}:${String(Math.floor((at % 1000) / 20)).padStart(2, '0')}`,
      ]);
    }
    const csv = (await archive.file(`games/${id}/as-run?type=csv`)).toString();
    expect(csv).toMatch(/^\ufefftime;timecode;category;event;round;detail;by\r\n/);
    expect(csv).toContain(";'=1+1 | points");
  });

  it('recreates identical rows from the events, whatever happened to the tables', async () => {
    await archive.import(CLUB_SHEET);
    const before = await withSql(server, async (query) => {
      const tables = await dump(query);
      await query('TRUNCATE games, tie_breaks, corrections, appearances');
      await query('UPDATE rounds SET points_a = 99, number = number + 100');
      await query("UPDATE answers SET game_id = md5(game_id::text)::uuid WHERE seat = 'a'");
      await query('UPDATE careers SET contestant_id = md5(contestant_id::text)::uuid');
      return tables;
    });
    expect(TABLES.filter((table) => before[table].length === 0)).toEqual([]);
    await archive.rebuild();
    expect(await withSql(server, dump)).toEqual(before);
  });
});
