import { answer, openHall } from '@dcdl/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startTestServer, until } from '../server.fixture.js';

const DRAW = 'TOCEDMTSAI';
const WORDS = ['', '', 'de', 'mot', 'mode', 'comte', 'comite', 'dictats', 'mastoide'];

describe('a tournament of 37', () => {
  let server, hall;
  const phones = [];
  const join = async () => phones.push(await hall.join(`P${phones.length + 1}`));
  beforeAll(async () => {
    server = await startTestServer();
    hall = await openHall(server, 'tournament', { draws: 2, knockoutDraws: 1 });
    while (phones.length < 35) await join();
  });
  afterAll(async () => {
    hall.leave();
    await server.stop();
  });

  /** `lengthOf` gives the length of each player's word, by their number. */
  async function play(lengthOf) {
    const { scene } = await hall.start(DRAW);
    await Promise.all(phones.map((phone) => until(phone, (link) => link.scene.draw?.id === scene.draw.id)));
    await Promise.all(phones.map((phone) => answer(phone, WORDS[lengthOf(phone.own.number)])));
    return hall.reveal();
  }
  const tables = ({ board }) => board.bracket.at(-1).map(({ a, b }) => `${a.number}-${b?.number ?? ''}`);

  it('seeds the players by the grids, with a late arrival and without someone who left', async () => {
    await play((number) => (number <= 16 ? 8 : 5));
    await join();
    await hall.change(20, { status: 'withdrawn' });
    expect((await play(() => 4)).next).toBe('make-series');
    const view = await hall.send('next');
    expect(tables(view)).toEqual([
      ...['1-16', '2-15', '3-14', '4-13', '5-12', '6-11', '7-10', '8-9'],
      ...['17-33', '18-32', '19-31', '21-30', '22-29', '23-28', '24-27', '25-26'],
      ...['34-', '35-36'],
    ]);
    expect(await until(phones[14], ({ own }) => own.game)).toMatchObject({ table: 2, a: { name: 'Joueur 2' } });
    await expect(hall.type('P1', { 1: 'mot' })).rejects.toThrow('go back first');
  });

  it('plays face to face, where a level game goes to the better placed and someone who leaves loses', async () => {
    await join();
    await hall.change(3, { status: 'withdrawn' });
    const { board } = await play((number) => (number === 16 ? 8 : 6));
    expect(board.bracket[0].slice(0, 2).map(({ points }) => points)).toEqual([
      { a: 0, b: 8 },
      { a: 6, b: 6 },
    ]);
    expect(tables(await hall.send('next')).slice(0, 8)).toEqual([
      '2-16',
      '4-14',
      '5-8',
      '6-7',
      '1-15',
      '3-13',
      '9-12',
      '10-11',
    ]);
    for (let round = 2; round < 4; round++) {
      await play((number) => (number === 16 ? 8 : 6));
      await hall.send('next');
    }
  });

  it('takes the final from the studio, and ends with everyone ranked once', async () => {
    await hall.change([5, 16], { approved: true });
    await hall.send('studio-final');
    expect((await server.view()).game.contestants).toMatchObject({ a: { name: 'P5' }, b: { name: 'P16' } });
    await play((number) => (number === 5 ? 8 : 6));
    await expect(hall.send('next')).rejects.toThrow('not over in the studio');

    await server.send('advance');
    await server.send({ type: 'correct-score', points: { a: 0, b: 12 }, reason: 'Finale' });
    for (let { game } = await server.view(); game.stage !== 'result'; { game } = await server.view()) {
      const waits = { 'await-buzz': 'confirm', 'await-sprint-kind': { type: 'choose-sprint', kind: 'sprint-numbers' } };
      await server.send(waits[game.next] ?? 'next');
    }
    expect((await hall.send('next')).board.bracket[3][0]).toMatchObject({ points: { a: 0, b: 12 }, winner: 'b' });
    expect((await hall.send('next')).scene.finished).toBe(true);

    const { players } = await hall.results();
    const names = players.map(({ name }) => name);
    expect(players.map(({ rank }) => rank)).toEqual(phones.map((_, index) => index + 1));
    expect(new Set(names).size).toBe(37);
    expect([names[0], names[1], names[15], ...names.slice(-2)]).toEqual(['P16', 'P5', 'P3', 'P20', 'P37']);
    await until(phones[15], ({ own, scene }) => scene.finished && own.placing.rank === 1);
    expect((await server.api.get('/api/archive/games')).items).toEqual([]);
  });
});
