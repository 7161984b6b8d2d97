import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { startTestServer } from '../server.fixture.js';

const HARD_NAME = 'Œ’"&<b>\\$\'x';

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const send = async (...commands) => {
  for (const command of commands) await server.send(command);
};

async function row() {
  const { body } = await server.request('GET', '/api/studios/main/vmix', null).expect(200);
  expect(body).toHaveLength(1);
  expect(Object.values(body[0]).filter((value) => typeof value !== 'string')).toEqual([]);
  return body[0];
}

beforeEach(async () => {
  await server.newGame({ contestants: { a: { name: HARD_NAME }, b: { name: 'Dominique' } } });
  await send('follow', 'advance', { type: 'enter-letters', letters: 'RURETECERZ' });
});

it('gives the names as typed, the draw and the clock, with no key', async () => {
  expect(await row()).toMatchObject({
    nameA: HARD_NAME,
    scoreA: '0',
    round: '1',
    letters: 'RURETECERZ',
    seconds: '30',
  });
});

it('gives a claim, its verdict and the best only as each goes on air', async () => {
  await send('start-clock', 'end-clock', { type: 'claim', seat: 'a', answer: 'terre' });
  expect(await row()).toMatchObject({ wordA: '', announcedA: '', best: '', bestAnswer: '' });
  await send('show-claims');
  expect(await row()).toMatchObject({ wordA: 'terre', announcedA: '5', acceptedA: '', pointsA: '' });
  await send('confirm');
  expect(await row()).toMatchObject({ acceptedA: '1', pointsA: '5', scoreA: '5', bestAnswer: '' });
  await send('reveal-best');
  expect(await row()).toMatchObject({ best: '8', bestAnswer: expect.stringMatching(/^.{8}$/) });
});

it('follows program through hide, hold and clear, with the same columns', async () => {
  const before = await row();
  await send({ type: 'hide', graphic: 'letters-board' });
  expect(await row()).toMatchObject({ letters: '', scoreA: '0' });
  await send({ type: 'show', graphic: 'letters-board' }, 'hold', 'start-clock', 'end-clock');
  await send({ type: 'claim', seat: 'a', answer: 'terre' }, 'show-claims');
  expect(await row()).toEqual(before);
  await send('clear');
  expect(await row()).toEqual(Object.fromEntries(Object.keys(before).map((column) => [column, ''])));
});

it('answers 404 for an unknown studio', async () => {
  await server.request('GET', '/api/studios/nowhere/vmix', null).expect(404);
});
