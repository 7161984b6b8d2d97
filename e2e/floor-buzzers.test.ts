import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { addFormat } from './support/floor.js';
import { startProxy } from './support/proxy.js';
import { startServer } from './support/server.js';
import { tooCloseToCall } from '@dcdl/protocol';

/** In each direction. */
const DELAY = 80;
/** The most that the server makes up for. */
const WINDOW = 150;
/** How far apart two synchronised clocks may be, for a trial to begin. */
const CLOCK_ERROR = 5;
const SOUND_TRIALS = 3;

let server;
let proxy;
let operator;
let fast;
let slow;

/** A podium that learns when each of its presses reached the server, from a ping sent right behind it. */
async function podium(role, origin) {
  let socket;
  const openSocket = (url) => (socket = new WebSocket(url));
  const connection = await server.connect('podium', await server.newKey(role), { origins: [origin], openSocket });
  return {
    connection,
    async press(lie = 0) {
      const sentAt = performance.now();
      const at = connection.clock.now();
      if (connection.link !== 'open') return { at, arrivedBy: Infinity };
      connection.buzz(undefined, sentAt - lie);
      socket.send(JSON.stringify({ event: 'ping', data: { sentAt, offset: null } }));
      const pong = new Promise((resolve) =>
        socket.on('message', function onMessage(message) {
          const { data } = JSON.parse(message);
          if (data.sentAt !== sentAt) return;
          this.off('message', onMessage);
          resolve(data.now);
        }),
      );
      return { at, arrivedBy: await Promise.race([pong, sleep(2000, Infinity)]) };
    },
  };
}

const round = async () => (await server.view()).game.round;
const open = () => server.send('start-clock').then(() => sleep(WINDOW));

async function presses(count) {
  await expect.poll(async () => (await round()).presses).toHaveLength(count);
  return (await round()).presses;
}

/**
 * A busy machine can hold a message back for longer than the proxy does. `stage` tells from the times of arrival whether
 * the race went as meant, and never looks at who won; each race that did must then pass `check`.
 */
async function trials(stage, check) {
  const apart = ({ connection }) => Math.abs(connection.clock.now() - operator.clock.now());
  for (let sound = 0; sound < SOUND_TRIALS;) {
    await expect.poll(() => Math.max(apart(fast), apart(slow)), { timeout: 90_000 }).toBeLessThan(CLOCK_ERROR / 2);
    await expect.poll(() => server.send('redraw')).toMatchObject({ ok: true });
    const race = await stage();
    if (race) await check(race);
    if (race) sound++;
    else await sleep(2 * WINDOW);
  }
}

beforeAll(async () => {
  server = await startServer();
  proxy = await startProxy(server.url, { delay: DELAY });
  await server.newGame({ format: addFormat(server, 'one-duel', { sections: [['duel-mental']] }), rehearsal: true });
  await server.send('next');
  operator = await server.connect('console');
  fast = await podium('podium-a', server.url);
  slow = await podium('podium-b', proxy.url);
});
afterAll(async () => {
  proxy?.close();
  await server?.stop();
});

describe('a buzzer race with podium B behind a proxy that delays it by 80 ms', () => {
  it('goes to B when B pressed first, although its press arrives second', () =>
    trials(
      async () => {
        await open();
        const [b, a] = await Promise.all([slow.press(), sleep(25).then(() => fast.press())]);
        const asMeant = a.at - b.at > 2 * CLOCK_ERROR && a.arrivedBy < b.at + DELAY - CLOCK_ERROR;
        return asMeant && b.arrivedBy < b.at + WINDOW - 2 * CLOCK_ERROR && { a, b };
      },
      async ({ a, b }) => {
        const [first, second] = await presses(2);
        expect([(await round()).first, first.seat, second.seat]).toEqual(['b', 'b', 'a']);
        expect(second.at - first.at).toBeGreaterThan(a.at - b.at - 2 * CLOCK_ERROR);
        expect(second.at - first.at).toBeLessThan(a.arrivedBy - b.at + 2 * CLOCK_ERROR);
      },
    ));

  it('goes to A when A pressed first: the delay is no head start', () =>
    trials(
      async () => {
        await open();
        const [a, b] = await Promise.all([fast.press(), sleep(25).then(() => slow.press())]);
        return a.arrivedBy < b.at - 2 * CLOCK_ERROR && b.arrivedBy < Infinity;
      },
      async () => expect((await presses(2)).map(({ seat }) => seat)).toEqual(['a', 'b']),
    ));

  it('gives a podium that lies about its time no more than its round trip', () => {
    const roundTrip = () => operator.status.connected.find(({ role }) => role === 'podium-a')?.roundTrip ?? Infinity;
    return trials(
      async () => {
        await open();
        const honest = await slow.press();
        const lie = await fast.press(5000);
        return honest.arrivedBy < Infinity && lie.arrivedBy < Infinity && roundTrip() < 10 && lie;
      },
      async (lie) => {
        const [first, second] = await presses(2);
        expect([first.seat, second.seat]).toEqual(['b', 'a']);
        expect(lie.at - second.at).toBeLessThan(DELAY / 2);
      },
    );
  });

  it('gives a liar on the slow network no more than the window, less its own delay', () =>
    trials(
      async () => {
        await open();
        const lie = await slow.press(5000);
        return lie.arrivedBy < Infinity && lie;
      },
      async (lie) => expect(lie.at - (await presses(1))[0].at).toBeLessThan(WINDOW - DELAY + 2 * CLOCK_ERROR),
    ));

  it('does not count a press made before the question opened, even one that arrives after', () =>
    trials(
      async () => {
        const on = { game: (await server.view()).game.id, revision: (await server.view()).game.revision };
        const [early] = await Promise.all([
          slow.press(),
          sleep(15).then(() => operator.send({ type: 'start-clock' }, on)),
        ]);
        const openedAt = (await round()).clock.startedAt;
        const asMeant = openedAt > early.at + 2 * CLOCK_ERROR && openedAt < early.at + DELAY - CLOCK_ERROR;
        return asMeant && early.arrivedBy < early.at + WINDOW && (await fast.press()).arrivedBy < Infinity;
      },
      async () => expect((await presses(1)).map(({ seat }) => seat)).toEqual(['a']),
    ));
});

describe('a buzzer race with podium B 250 ms away', () => {
  const FAR = 250;
  const widen = (buzzerWindow) => server.api.put('/api/studios/main/settings', { buzzerWindow });
  const roundTrip = () => operator.status.connected.find(({ role }) => role === 'podium-b')?.roundTrip;

  const race = (lead) => async () => {
    await server.send('start-clock').then(() => sleep(2 * FAR));
    const [b, a] = await Promise.all([slow.press(), sleep(lead).then(() => fast.press())]);
    return b.arrivedBy < b.at + FAR + 30 && a.arrivedBy < b.at + lead + 30 && a.at - b.at > 2 * CLOCK_ERROR;
  };

  beforeAll(() => void (proxy.delay = FAR));

  it('goes to B, who pressed first, only once the window is widened; and is then too close to call', async () => {
    await expect.poll(roundTrip, { timeout: 90_000 }).toBeGreaterThan(2 * FAR - CLOCK_ERROR);
    await trials(race(25), async () => expect((await presses(2))[0].seat).toBe('a'));
    await widen(600);
    await trials(race(25), async () => {
      expect((await presses(2)).map(({ seat }) => seat)).toEqual(['b', 'a']);
      expect(tooCloseToCall(await presses(2))).toBeGreaterThanOrEqual(FAR);
    });
  });

  it('is not in doubt when the gap is wider than the links can explain', () =>
    trials(race(400), async () => expect(tooCloseToCall(await presses(2))).toBeNull()));
});
