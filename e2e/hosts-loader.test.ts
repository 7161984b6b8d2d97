import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dcdl, scratchFolder } from '@dcdl/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasBrowser, openBrowser, openPage } from './support/browser.js';
import { inkOn, SMALL } from './support/exports.js';
import { startServer } from './support/server.js';

describe.skipIf(!hasBrowser)('the loader file', () => {
  let browser;
  let server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([openBrowser(), startServer()]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  it('stays transparent while the server is down, and shows the overlay once it is up', async () => {
    await server.send({ type: 'show-strap', strap: { title: 'En direct', subtitle: '' } });
    const file = join(scratchFolder(), 'régie 1', 'loader.html');
    const { stdout } = await dcdl(['graphics', 'loader', '--data', server.dataFolder, '--out', file, '--json']);
    expect(new URL(JSON.parse(stdout).url).port).toBe(new URL(server.url).port);
    await server.kill();

    const page = await openPage(browser, null, { viewport: SMALL });
    let failures = 0;
    page.on('requestfailed', () => failures++);
    await page.goto(pathToFileURL(file).href);
    await expect.poll(() => failures, { timeout: 60_000 }).toBeGreaterThan(1);
    expect(await inkOn(page)).toBe(0);

    await server.start();
    await page.frameLocator('iframe').getByText('En direct').waitFor();
    await expect.poll(() => inkOn(page)).toBeGreaterThan(500);
    expect(await inkOn(page)).toBeLessThan((SMALL.width * SMALL.height) / 3);
    expect(page.problems).toEqual([]);
  });
});
