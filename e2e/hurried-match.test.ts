import { setTimeout as pause } from 'node:timers/promises';
import { otherSeat, SEATS } from '@dcdl/protocol';
import { seededRandom } from '@dcdl/rules';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasBrowser, openBrowser, openPage } from './support/browser.js';
import { WHOLE_GAME } from './support/console-game.js';
import { moveOn, playBoard, playRace, startGame } from './support/console-play.js';
import { openConsole } from './support/console.js';
import { PHONE, screenUrl, TABLET, tapping } from './support/floor.js';
import { hurriedHands, notice } from './support/hands.js';
import { startServer } from './support/server.js';

const WHOLE_GAME_MS = 900_000;
const OUTAGE_MS = 15_000;
const PATIENT = { timeout: 60_000 };

/** The second game's letters rounds: the draw, each seat's word, and their points. */
const EVERYDAY = {
  1: ['SEURPROFES', 'professeur', 'presse', [10, 0]],
  3: ['MAMANTRESU', 'maman', 'mare', [5, 0]],
  6: ['MAISONTRES', 'maisons', 'maîtres', [7, 7]],
  8: ['EIROLACMGM', 'calorie', 'gramme', [7, 0]],
  11: ['EIROLACMGM', 'lame', 'gramme', [0, 6]],
  13: ['MAMANTRESU', 'mare', 'maman', [0, 5]],
};

describe.skipIf(!hasBrowser)('a whole tv match in which every press comes twice, 30 to 400 ms apart', () => {
  const pages = {};
  const hands = {};
  const fingers = {};
  let server, browser, operator;

  const game = async () => (await server.view()).game;
  const until = (read) => expect.poll(async () => read(await game()), PATIENT);
  const click = (selector) => hands.console.click(pages.console.locator(selector));
  const shows = (name, selector, text) => pages[name].locator(selector).filter({ hasText: text }).first().waitFor();

  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer(), openBrowser()]);
    operator = await openConsole(browser, server, { id: 'main', game });
    pages.console = operator.page;
    pages.a = await openPage(browser, await screenUrl(server, 'podium-a'), PHONE);
    pages.b = await openPage(browser, await screenUrl(server, 'podium-b'), TABLET);
    pages.judge = await openPage(browser, await screenUrl(server, 'judge'), TABLET);
    for (const [name, page] of Object.entries(pages)) {
      const random = seededRandom('hurried', name);
      hands[name] = await hurriedHands(page, () => [random.between(30, 400)]);
      fingers[name] = tapping(hands[name].tap);
    }
    pages.overlay = await openPage(browser, `${server.url}/graphics/program`, {
      viewport: { width: 480, height: 270 },
    });

    // Text is typed once, and so are the keys that move about in a form. T opens a field, so its button is clicked.
    const calm = { ...operator };
    operator.press = async (...keys) => {
      for (const key of keys) {
        if (key === 't') await click('[data-action^=type-]');
        else await (/Tab|Arrow/.test(key) ? calm.press(key) : hands.console.key(key));
      }
    };
    operator.enter = (text) =>
      calm
        .type(text)
        .then(() => (text ? null : notice()))
        .then(() => operator.press('Enter'));
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  async function agreeOn(id, [a, b]) {
    for (const [name, page] of Object.entries(pages)) {
      const scores = () => Promise.all(SEATS.map((seat) => page.locator(`[data-score="${seat}"]`).first().innerText()));
      await expect.poll(scores, { ...PATIENT, message: name }).toEqual([String(a), String(b)]);
      expect(page.problems).toEqual([]);
    }
    expect((await server.api.get(`/api/archive/games/${id}`)).total).toEqual({ a, b });
  }

  /** Clicks the next action, after a look at it. */
  async function next(...actions) {
    for (const action of actions) {
      await operator.sees(action);
      await notice();
      await click('button.next');
    }
  }

  async function playFinal() {
    await next('open-final', 'start-clock');
    const comesUp = async (index) => {
      await until(({ final }) => final.current).toBe(index);
      const { letters, word } = (await game()).final.draws[index];
      await shows('a', '.builder', new RegExp([...letters].join('\\s*')));
      await notice();
      return word;
    };
    await comesUp(0);
    await fingers.a.tap(pages.a, 'Pass');
    await fingers.judge.tap(pages.judge, `Accept ${await comesUp(1)}`);
    await fingers.a.tapWord(pages.a, await comesUp(2));
    await fingers.a.lockIn(pages.a);
    await comesUp(3);
    await operator.press('ArrowDown');
    await comesUp(4);
    await click('[data-action=final-accept]');
    await comesUp(5);
    await click('[data-action=end-clock]');
    await next('finish');
    await operator.sees('await-game');
    expect((await game()).final).toMatchObject({ seat: 'a', euros: 300, current: 5 });
  }

  it('ends the first game, typed on the console, on the calm game’s points', { timeout: WHOLE_GAME_MS }, async () => {
    await startGame(operator);
    for (const round of WHOLE_GAME) {
      await ('draw' in round ? playBoard(operator, round) : playRace(operator, round));
      await moveOn(operator);
    }
    await playFinal();
    const { id, rounds } = await game();
    expect(rounds.map(({ points }) => [points.a, points.b])).toEqual(WHOLE_GAME.map(({ points }) => points));
    await agreeOn(id, [67, 64]);
  });

  async function enterAndScore(entries) {
    await next('start-clock');
    await Promise.all(
      Object.entries(entries).map(([seat, enter]) => enter().then(() => fingers[seat].lockIn(pages[seat]))),
    );
    for (const seat of Object.keys(entries)) await shows('judge', `[data-claim="${seat}"] .verdict`, 'Accepted');
    await next('end-clock', 'show-claims', 'confirm');
    await until(({ round }) => round.phase).toBe('scored');
    if ((await game()).next === 'reveal-best') await next('reveal-best');
  }

  async function playLetters({ lead, number }) {
    const [letters, a, b, points] = EVERYDAY[number];
    await fingers[lead].tap(pages[lead], '4');
    await operator.sees('start-clock');
    await operator.press('t');
    await operator.enter(letters);
    await shows('a', '.builder', new RegExp([...letters].join('\\s*')));
    await enterAndScore({ a: () => fingers.a.tapWord(pages.a, a), b: () => fingers.b.tapWord(pages.b, b) });
    return points;
  }

  async function playNumbers({ number }) {
    await next('draw-numbers');
    await until(({ round }) => round.phase).toBe('ready');
    const seat = number % 4 === 0 ? 'b' : 'a';
    const { steps, best } = (await game()).round.best;
    const { tap, tapSteps } = fingers[seat];
    const single = () => tap({ getByRole: (...how) => pages[seat].getByRole(...how).first() }, String(best));
    await enterAndScore({ [seat]: () => (steps.length > 0 ? tapSteps(pages[seat], steps) : single()) });
    return seat === 'a' ? [10, 0] : [0, 10];
  }

  async function buzz(seat) {
    await hands[seat].tap(pages[seat].locator('.buzzer[data-state="armed"]'));
    await until(({ round }) => round.first).toBe(seat);
  }

  async function playOnBuzzers({ number, stake, turn }) {
    if (stake === 'sprint') await fingers[turn].tap(pages[turn], number === 15 ? 'Letters' : 'Numbers');
    await next('open-question');
    const seat = number === 16 ? 'b' : 'a';
    if (number === 5) {
      await buzz(otherSeat(seat));
      const { left } = (await game()).round.clock;
      await notice();
      await operator.press('Control+z');
      await until(({ round }) => [round.first, round.clock]).toEqual([null, { state: 'paused', length: 30_000, left }]);
      await next('resume-clock');
    }
    await buzz(seat);
    await fingers.judge.tap(pages.judge, 'Right');
    await until(({ round }) => round.phase).toBe('scored');
    return seat === 'a' ? [5, 0] : [0, 5];
  }

  async function goDark() {
    await server.kill();
    await pause(OUTAGE_MS);
    await server.start();
    await pages.console.waitForSelector('[data-link="open"]');
    for (const name of ['a', 'b', 'judge']) await pages[name].waitForSelector('.link-lost', { state: 'detached' });
  }

  it(
    'ends the second, played on the floor with a correction, an undone buzz and an outage, on the right score everywhere',
    { timeout: WHOLE_GAME_MS },
    async () => {
      await next('await-game');
      await click('dialog .primary');
      await next('begin');
      await until(({ round }) => round?.lead).toBe('b');
      const points = [];
      for (let number = 1; number <= 16; number++) {
        await until(({ round }) => round?.number).toBe(number);
        const { round } = await game();
        points.push(await { letters: playLetters, numbers: playNumbers, race: playOnBuzzers }[round.kind](round));
        if (number === 7) await goDark();
        if (number === 9) {
          await click('[data-action=correct]');
          await operator.enter('3\t0\t4\tMisheard');
          points[2] = [0, 4];
        }
        if (number === 5 || number === 10) await next('show-standings');
        await next(number < 16 ? 'next-round' : 'show-winner');
      }
      await playFinal();

      const { id, rounds, match } = await game();
      expect(rounds.map(({ correctedPoints: { a, b } }) => [a, b])).toEqual(points);
      expect(match).toMatchObject({ game: 2, wins: { a: 2, b: 0 }, winner: 'a' });
      await agreeOn(id, [79, 47]);
    },
  );
});
