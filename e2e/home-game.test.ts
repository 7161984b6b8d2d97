import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { hasBrowser, openBrowser, openPage } from './support/browser.js';
import { notice } from './support/hands.js';
import { homeScreen } from './support/home-screen.js';
import { startServer } from './support/server.js';

const WHOLE_GAME_MS = 600_000;
const SIGNS = { '+': 'plus', '-': 'moins', '*': 'fois', '/': 'divisé par' };
const other = (seat) => (seat === 'a' ? 'b' : 'a');
const turnOf = (phase, seat) => `[data-phase=${phase}][data-turn=${seat}]`;
const SCORED = '[data-phase=scored]';
const THINKING = '[data-phase=thinking]';

describe.skipIf(!hasBrowser)('the home game', () => {
  let server, browser, page, screen;
  beforeAll(async () => ([server, browser] = await Promise.all([startServer(), openBrowser()])));
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));
  afterEach(async () => {
    await page.context().close();
    expect(page.problems).toEqual([]);
  });

  async function open(options = {}) {
    page = await openPage(browser, `${server.url}/play`, { viewport: { width: 1280, height: 720 }, ...options });
    screen = homeScreen(page);
    await page.waitForSelector('form');
  }

  async function fill(selector, keys) {
    await screen.tabTo(selector);
    await screen.keyboard.type(keys);
  }

  async function pass() {
    await screen.tabTo('.actions .quiet');
    await screen.keyboard.press('Enter');
  }

  /** Types each operation, and sees its two numbers give way to its result. */
  async function demonstrate(round, seat, { best, steps }, afterFirstStep = async () => undefined) {
    await screen.enter(best);
    for (const [index, { left, op, right, result }] of steps.entries()) {
      await screen.reach(round, turnOf('demonstrating', seat));
      const table = await screen.tiles();
      await screen.enter(`${left}${op}${right}`);
      if (index === steps.length - 1) return;
      for (const used of [left, right]) table.splice(table.indexOf(String(used)), 1);
      if (index === 0) await page.waitForSelector('.stage .working').then(afterFirstStep);
      await expect.poll(async () => (await screen.tiles()).sort()).toEqual([...table, String(result)].sort());
    }
  }

  async function botch(round, seat, target) {
    await screen.enter(target);
    await screen.reach(round, turnOf('demonstrating', seat));
    await screen.enter('11+13');
    await screen.reach(round, SCORED);
    expect(await page.textContent(`.answer[data-seat=${seat}]`)).toContain('11 is neither a tile nor a result');
  }

  async function nextRound() {
    await page.waitForSelector(`.stage${SCORED} button:focus`);
    await screen.keyboard.press('Enter');
  }

  it('is played to its end by two people at one keyboard', { timeout: WHOLE_GAME_MS }, async () => {
    await open();
    expect(await screen.flaws()).toEqual([]);
    await screen.tabTo('[name=mode]');
    await screen.keyboard.press('ArrowRight');
    await fill('[name=initials]', 'ab');
    await fill('[name=otherInitials]', 'cd\n');

    const { turn: first } = await screen.reach(1, '');
    expect(await screen.narration()).toContain(`Chance has picked ${first === 'a' ? 'AB' : 'CD'} to start`);
    const total = { a: 0, b: 0 };

    async function lettersRound(round, lead) {
      await screen.keyboard.type('cvcvcvcvc');
      await screen.reach(round, THINKING);
      const word = await screen.longestWord();
      expect((await screen.tiles()).join('')).toMatch(/^([^AEIOUY][AEIOUY]){4}[^AEIOUY]$/);
      await screen.keyboard.type('fj');
      for (const seat of [lead, other(lead)]) {
        await screen.reach(round, turnOf('announcing', seat));
        await screen.keyboard.press(String(word.length));
      }
      await screen.reach(round, turnOf('demonstrating', lead));
      const isWrong = round === 3;
      await screen.enter(isWrong ? 'z'.repeat(word.length) : word.toLowerCase());
      total[isWrong ? other(lead) : lead] += word.length;
    }

    async function numbersRound(round, lead) {
      await screen.keyboard.press(String(1 + ((round / 2) % 4)));
      await screen.reach(round, THINKING);
      const count = await screen.bestCount();
      await screen.keyboard.type('jf');
      await screen.reach(round, turnOf('announcing', lead));
      if (round === 2) {
        total[other(lead)] += 8;
        return botch(round, lead, count.target);
      }
      const missesTheTime = round === 4;
      const player = missesTheTime ? other(lead) : lead;
      await screen.reach(round, turnOf('announcing', player));
      if (missesTheTime) expect(await screen.narration()).toContain('passed');
      await demonstrate(round, player, count, round % 6 === 0 ? () => page.reload() : undefined);
      total[player] += count.distance === 0 ? 8 : 6;
      if (count.distance > 0 && !missesTheTime) await screen.reach(round, turnOf('announcing', other(lead))).then(pass);
    }

    for (let round = 1; round <= 20; round++) {
      const lead = (round - 1) % 4 < 2 ? first : other(first);
      await screen.reach(round, turnOf('drawing', lead));
      await (round % 2 ? lettersRound : numbersRound)(round, lead);
      await screen.reach(round, SCORED);
      expect(await screen.totals()).toEqual([total.a, total.b]);
      expect(await page.textContent('.possible')).toMatch(/What was possible\s+\S/);
      if (round <= 2) expect(await screen.flaws()).toEqual([]);
      await nextRound();
    }

    const verdict = total.a === total.b ? 'It is a draw!' : `${total.a > total.b ? 'AB' : 'CD'} wins the game!`;
    expect(await page.textContent('.ending h2')).toBe(verdict);
    expect(await screen.flaws()).toEqual([]);
    await screen.tabTo('.ending a');
    await screen.keyboard.press('Enter');
    expect(await page.textContent('.recent')).toContain(`${total.a} – ${total.b}`);
  });

  it('is played to its end against the computer, by keyboard', { timeout: WHOLE_GAME_MS }, async () => {
    await open();
    await fill('[name=initials]', 'ab');
    await screen.tabTo('[name=level]');
    await screen.keyboard.press('ArrowLeft');
    await fill('label:has-text("without pausing") input', ' \n');
    const mishaps = ['fault', 'silence'];
    const mine = ['[data-turn=a]', THINKING, SCORED];

    for (let round = 1; round <= 20; round++) {
      const before = await screen.reach(round, ...mine).then(() => screen.totals());
      let state = await screen.reach(round, ...mine);
      const isLetters = state.kind === 'letters';
      for (; state.phase === 'drawing'; state = await screen.reach(round, ...mine)) {
        const drawn = await page.locator('.stage .tile:not(.blank)').count();
        await screen.keyboard.press(isLetters ? 'vc'[Math.floor(drawn / 2) % 2] : '3');
        await page.locator('.stage .tile:not(.blank)').nth(drawn).waitFor();
      }
      const answer = await (isLetters ? screen.longestWord() : screen.bestCount());
      await screen.keyboard.press('Enter');

      // The computer's exact count leaves the person no turn.
      if ((await screen.reach(round, turnOf('announcing', 'a'), SCORED)).phase === 'announcing') {
        const mishap = isLetters ? null : mishaps.shift();
        if (mishap === 'fault') await botch(round, 'a', answer.target);
        else if (mishap === 'silence') await page.waitForSelector('[role=alert]:has-text("7 seconds left")');
        else if (!isLetters) await demonstrate(round, 'a', answer);
        else {
          await screen.keyboard.press(String(answer.length));
          if ((await screen.reach(round, turnOf('demonstrating', 'a'), SCORED)).turn) await screen.enter(answer);
        }
        await screen.reach(round, SCORED);
        const [a, b] = (await screen.totals()).map((points, seat) => points - before[seat]);
        if (mishap) expect({ a, b }).toEqual({ a: 0, b: mishap === 'fault' ? 8 : expect.toBeOneOf([6, 8]) });
        if (mishap === 'silence') expect(await page.textContent('.answer[data-seat=a]')).toContain('Passed');
      }
      if (!isLetters)
        expect(await page.textContent('.thoughts')).toMatch(/How the computer went about it[^]+I am looking for/);
      await nextRound();
    }

    expect(mishaps).toEqual([]);
    expect(await page.textContent('.ending h2')).toBe('AB wins the game!');
    expect(await page.textContent('.player[data-seat=b]')).toContain('Beginner');
  });

  describe('on a phone, in French', () => {
    /** After a button that changes the screen, the player looks before tapping again. */
    async function tap(name) {
      await page
        .getByRole('button', { name: String(name), exact: true, disabled: false, pressed: false })
        .first()
        .tap();
      if (/^(Jouer|J’ai trouvé|Annoncer|Calculer)$/.test(name)) await notice();
    }

    async function practise(kind) {
      await open({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: 'fr-FR' });
      for (const choice of ['Entraînement', kind, 'Deux fois plus de temps']) await page.getByLabel(choice).tap();
      await page.getByLabel('Vos initiales').fill('é');
      expect(await screen.flaws()).toEqual([]);
      await tap('Jouer');
      await screen.reach(1, THINKING);
    }

    it('deals a numbers round that is solved by touch, and keeps its clock across a reload', async () => {
      await practise('Chiffres');
      const { target, steps } = await screen.bestCount();
      expect(await screen.narration()).toContain(`Trouvez ${target} avec ${(await screen.tiles()).join(', ')}.`);
      const seconds = async () => Number(await page.textContent('[role=timer]'));
      await expect.poll(seconds).toBeLessThan(89);
      await page.reload();
      expect(await seconds()).toBeLessThan(89);
      expect(await screen.flaws()).toEqual([]);

      await tap('J’ai trouvé');
      for (const key of [...String(target), 'Annoncer']) await tap(key);
      await screen.reach(1, turnOf('demonstrating', 'a'));
      expect(await screen.flaws()).toEqual([]);
      for (const [index, { left, op, right }] of steps.entries()) {
        await expect.poll(async () => (await screen.tiles()).length).toBe(6 - index);
        for (const key of [left, SIGNS[op], right, 'Calculer']) await tap(key);
      }
      await screen.reach(1, SCORED);
      expect(await screen.narration()).toMatch(/Le compte est bon.+8 points pour É/);
      expect(await page.textContent('.thoughts')).toContain('Tirage facile');
      expect(await screen.flaws()).toEqual([]);
      await tap('Un autre tirage');
      await screen.reach(1, THINKING);
    });

    it('deals a letters round whose word is tapped', async () => {
      await practise('Lettres');
      const word = await screen.longestWord();
      await tap('J’ai trouvé');
      await screen.reach(1, turnOf('announcing', 'a'));
      expect(await screen.flaws()).toEqual([]);
      await tap(word.length);
      await notice();
      for (const key of [word[0], 'Effacer', ...word]) await tap(key);
      expect(await screen.flaws()).toEqual([]);
      await tap('Valider');
      await screen.reach(1, SCORED);
      expect(await screen.narration()).toContain(`${word.length} points pour É`);
    });
  });

  it('says so when a link opens no game, and carries on once a stopped server is back', async () => {
    await open();
    await page.goto(`${server.url}/play#game=none&token=none`);
    expect(await page.textContent('.notice')).toContain('this link opens no game');
    await page.getByRole('link', { name: 'Menu' }).click();
    await page.getByLabel('Practice').check();
    await page.getByLabel('Twice the time').check();
    await fill('[name=initials]', 'ab\n');
    await screen.reach(1, THINKING);
    await server.kill();
    await page.waitForSelector('.notice');
    await server.start();
    await page.waitForSelector('.notice', { state: 'detached' });
    await screen.keyboard.press('f');
    await screen.reach(1, turnOf('announcing', 'a'));
  });
});
