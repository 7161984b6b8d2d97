import { FORMATS } from '@dcdl/rules';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { hasBrowser, openBrowser, openPage } from './support/browser.js';
import { openConsole } from './support/console.js';
import { addFormat, screenUrl, TABLET } from './support/floor.js';
import { hurriedHands, notice } from './support/hands.js';
import { homeScreen } from './support/home-screen.js';
import { startServer } from './support/server.js';

const twice = (page) => hurriedHands(page, () => [250]);

/** Runs in a page: clicks a button the moment that something else appears. */
function clickOnceShown([text, selector]) {
  new MutationObserver((_, observer) => {
    if (!document.body.textContent.includes(text)) return;
    observer.disconnect();
    document.querySelector(selector).click();
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

describe.skipIf(!hasBrowser)('a press belongs to what was on screen', () => {
  let server, browser;
  const game = async () => (await server.view()).game;
  const send = async (...commands) => {
    for (const command of commands) await server.send(command);
  };
  const openOperator = (options = {}) => openConsole(browser, server, { id: 'main', game }, options);
  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer(), openBrowser()]);
    addFormat(server, 'one-duel', { sections: [['duel-spelling']] });
    addFormat(server, 'one-second', { letters: { seconds: 1 } }, FORMATS.tv);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

  it('does not slow down an operator who means several steps', async () => {
    await server.newGame();
    const { page, sees } = await openOperator();
    for (const key of ['Space', '4', 'Space']) await page.keyboard.press(key);
    for (const action of ['end-clock', 'show-claims', 'confirm']) {
      await sees(action);
      await page.keyboard.press('Shift+Space');
    }
    await expect.poll(async () => (await game()).round.phase).toBe('scored');
    await page.keyboard.down('Control');
    for (let steps = 0; steps < 3; steps++) await page.keyboard.press('z');
    await sees('resume-clock');
  });

  it('does not show the claims on a press that was meant to end the clock', async () => {
    await server.newGame({ format: 'one-second' });
    await send('next', 'next');
    const { page, sees } = await openOperator();
    await page.evaluate(clickOnceShown, ['Show the claims', 'button.next']);
    await send('start-clock');
    await page.waitForSelector('.toast:has-text("has just moved on")');
    await sees('show-claims');
    expect((await game()).round.phase).toBe('claiming');
  });

  it('does not pay the next draw when the judge accepts one that the podium has just solved', async () => {
    await server.newGame({ format: 'one-duel' });
    await send(
      'next',
      'next',
      { type: 'mark-first', seat: 'a' },
      { type: 'rule', right: true },
      'next',
      'next',
      'next',
    );
    const judge = await openPage(browser, await screenUrl(server, 'judge'), TABLET);
    const podium = await server.connect('podium', await server.newKey('podium-a'));
    const [first, second] = (await game()).final.draws;
    await judge.waitForSelector('button.accept');
    await judge.evaluate(clickOnceShown, [`Accept ${second.word}`, 'button.accept']);
    await podium.send({ type: 'final-answer', word: first.word });
    await judge.waitForSelector('.toast:has-text("has just moved on")');
    expect((await game()).final).toMatchObject({ euros: 100, current: 1 });
  });

  it('keeps a run of taps on the buzzer off the answer pad, and takes a doubled letter after it', async () => {
    await server.newGame({ format: 'one-duel' });
    await send('next', 'next');
    const page = await openPage(browser, await screenUrl(server, 'podium-a'), TABLET);
    const buzzer = page.locator('.buzzer[data-state=armed]');
    await (await hurriedHands(page, () => [200, 300, 200, 350, 250])).tap(buzzer);
    await notice();
    expect(await page.textContent('.typed')).toBe('');
    await (await twice(page)).tap(page.getByRole('button', { name: 's', exact: true }));
    await expect.poll(() => page.textContent('.typed')).toBe('ss');
  });

  it('makes one key on a double click', async () => {
    const count = async () => (await server.api.get('/api/keys')).length;
    const before = await count();
    const { page } = await openOperator({ tab: 'screens' });
    await (await hurriedHands(page, () => [30])).click(page.locator('.key-form button'));
    await page.waitForSelector('.qr-code');
    expect(await count()).toBe(before + 1);
  });

  it('keeps a word in the studio list on a double tap, and shows it to a second judge', async () => {
    await server.newGame();
    const [one, other] = await Promise.all(
      [1, 2].map(async () => openPage(browser, await screenUrl(server, 'judge'), TABLET)),
    );
    for (const judge of [one, other]) await judge.getByRole('searchbox').fill('zorglub');
    await other.waitForSelector('.found[data-valid=false]');
    await (await twice(one)).tap(one.getByRole('button', { name: 'Always accept' }));
    await notice();
    expect(await server.api.get('/api/dictionaries/fr/studio-words')).toMatchObject([{ word: 'zorglub' }]);
    await other.waitForSelector('.studio-words :text("zorglub")');
    await other.waitForSelector('.found[data-valid=true]');
  });

  async function openHomeGame(options) {
    const { token, view } = await server.api.post('/api/home/games', {
      initials: 'AB',
      format: 'home-letters',
      ...options,
    });
    const page = await openPage(
      browser,
      `${server.url}/play#${new URLSearchParams({ game: view.game.id, token })}`,
      TABLET,
    );
    const screen = homeScreen(page);
    await screen.reach(1, '[data-phase=drawing]');
    while (await page.locator('[data-phase=drawing]').count()) await page.keyboard.type('cv', { delay: 50 });
    await screen.reach(1, '[data-phase=thinking]');
    await notice();
    return { page, screen };
  }

  it('at home, announces nothing on a double tap of “I am ready”, nor for the opponent on a key after the gong', async () => {
    const { page, screen } = await openHomeGame({ mode: 'two-players', otherInitials: 'CD' });
    await page.keyboard.press('f');
    await page.waitForSelector('[data-seat=a][aria-pressed=true]');
    await (await twice(page)).tap(page.locator('button[data-seat=b]'));
    const { turn } = await screen.reach(1, '[data-phase=announcing]');
    await notice();
    expect(await screen.reach(1, '')).toMatchObject({ phase: 'announcing', turn });

    await page.evaluate((late) => {
      new MutationObserver((_, observer) => {
        if (document.querySelector('.stage').dataset.turn === late) return;
        observer.disconnect();
        dispatchEvent(new KeyboardEvent('keydown', { key: '7', code: 'Digit7' }));
      }).observe(document.querySelector('.stage'), { attributes: true });
    }, turn);
    const opponent = turn === 'a' ? 'b' : 'a';
    await screen.reach(1, `[data-turn=${opponent}]`);
    await notice();
    expect(await screen.reach(1, '')).toMatchObject({ phase: 'announcing', turn: opponent });
    await page.keyboard.press('5');
    await screen.reach(1, `[data-phase=demonstrating][data-turn=${opponent}]`);
  });
});
