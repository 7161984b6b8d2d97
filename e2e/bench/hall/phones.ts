// A crowd of phones on real sockets, in a process of its own so that it does not slow what measures the studio.
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { HallLink } from '@dcdl/client';
import { loadDictionary } from '@dcdl/lexicon';
import { seededRandom, simulatedAnswer } from '@dcdl/rules';
import { until } from '@dcdl/testing';
import { WebSocket } from 'ws';

const JOINING_AT_ONCE = 100;
const BEHIND_ONE_ADDRESS = 1000;
const RUSH_MS = 3000;
const RUSH_SHARE = 80;
const DISTINCT_ANSWERS = 1000;

const phones = [];

const tasks = {
  async join({ origin, code, count }) {
    while (phones.length < count) {
      const batch = Array.from({ length: Math.min(JOINING_AT_ONCE, count - phones.length) }, (_, index) => {
        const at = phones.length + index;
        const localAddress = `127.0.1.${1 + Math.floor(at / BEHIND_ONE_ADDRESS)}`;
        const openSocket = (url) => new WebSocket(url, { localAddress });
        return new HallLink({ origin, code, token: randomUUID(), name: `P${at}`, openSocket });
      });
      await Promise.all(batch.map((phone) => until(phone, ({ own, refusal }) => own ?? refusal)));
      phones.push(...batch);
    }
    return phones.filter(({ own }) => own).length;
  },

  /** One entry each, most of them just before the gong. Gives how long each took to be acknowledged. */
  async play({ id, problem, clock }) {
    const random = seededRandom('hall', String(id));
    const answers = Array.from({ length: DISTINCT_ANSWERS }, () =>
      simulatedAnswer(problem, random, loadDictionary('fr')),
    );
    const left = () => clock.startedAt + clock.length - Date.now();
    const plans = phones.map(() => ({
      before: random.between(1, 100) <= RUSH_SHARE ? random.between(0, RUSH_MS) : random.between(RUSH_MS, 2 * RUSH_MS),
      text: random.pick(answers),
    }));
    const waits = await Promise.all(
      phones.map(async (phone, at) => {
        await pause(left() - plans[at].before);
        const start = performance.now();
        phone.enter(id, plans[at].text);
        const state = await until(phone, ({ entry }) => entry.state !== 'sending' && entry.state);
        return state === 'saved' ? [performance.now() - start] : [];
      }),
    );
    return waits.flat();
  },

  /** When the last phone had its verdict, and how many had one for the very answer that was acknowledged. */
  async results(id) {
    await Promise.all(phones.map((phone) => until(phone, ({ own }) => own.result?.draw === id)));
    const counted = phones.filter(
      ({ own, entry }) => entry.state === 'saved' && own.result.marked?.answer === entry.answer,
    );
    return { at: Date.now(), counted: counted.length };
  },
};

process.on('message', async ([name, input]) => process.send(await tasks[name](input)));
process.on('disconnect', () => process.exit());
