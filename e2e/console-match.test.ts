import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { hasBrowser, openBrowser } from './support/browser.js';
import { newStudio, openConsole } from './support/console.js';
import { CONTESTANTS, startServer } from './support/server.js';

describe.skipIf(!hasBrowser)('the console, once the first game of a match is won', () => {
  let server, browser, studio, first;
  beforeAll(async () => ([server, browser] = await Promise.all([startServer(), openBrowser()])));
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  beforeEach(async () => {
    studio = await newStudio(server);
    first = await studio.newGame({ format: 'tv-9', season: '2026-27' });
    await studio.send({ type: 'correct-score', points: { a: 5, b: 0 }, reason: 'test' });
    await studio.skipTo(({ next }) => next === 'await-game');
  });

  const SECOND = { origin: 'studio', stage: 'opening', match: { game: 2, wins: { a: 1, b: 0 } } };

  it('plays an abandoned second game again, in the same season', async () => {
    await studio.newGame({ continueMatch: true });
    await studio.send('abandon');
    const operator = await openConsole(browser, server, studio);
    await operator.does('await-game');
    await operator.page.getByRole('button', { name: 'Start game 2' }).click();
    await expect.poll(studio.game).toMatchObject(SECOND);
    expect((await server.api.get(`/api/archive/games/${(await studio.game()).id}`)).season).toBe('2026-27');
  });

  it('offers to continue the match after a rehearsal', async () => {
    const episode = await server.api.post('/api/episodes', { title: 'Second', contestants: CONTESTANTS });
    await studio.newGame({ rehearsal: true });
    const { page } = await openConsole(browser, server, studio, { tab: 'preparation' });
    await page.getByRole('link', { name: episode.title }).click();
    await page.getByRole('link', { name: 'Check the studio' }).click();
    await page.getByRole('button', { name: 'Start the game' }).click();
    await page.getByRole('button', { name: 'Continue the match' }).click();
    await expect.poll(studio.game).toMatchObject(SECOND);
  });

  it('keeps its studio in every link, and the look of its Game tab out of the archive', async () => {
    const { page } = await openConsole(browser, server, studio);
    await page.getByRole('link', { name: 'Archive' }).click();
    await page.locator(`a[href*="${first}"]`).first().click();
    const claim = page.locator('td.claim').first();
    expect(await claim.evaluate((cell) => getComputedStyle(cell).display)).toBe('table-cell');
    const links = await page.locator('a[href^="/console"]').evaluateAll((all) => all.map(({ search }) => search));
    expect(links.length).toBeGreaterThan(5);
    expect(links.filter((search) => !search.includes(`studio=${studio.id}`))).toEqual([]);
  });
});
