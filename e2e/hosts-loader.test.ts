import { join } from 'node:path';
import { dcdl, scratchFolder } from '@dcdl/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { hasBrowser, openBrowser, openPage } from './support/browser.js';
import { inkOn, SMALL } from './support/exports.js';
import { startObs } from './support/obs.js';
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
    await page.goto(JSON.parse(stdout).loaderUrl);
    await expect.poll(() => failures, { timeout: 60_000 }).toBeGreaterThan(1);
    expect(await inkOn(page)).toBe(0);

    await server.start();
    await page.frameLocator('iframe').getByText('En direct').waitFor();
    await expect.poll(() => inkOn(page)).toBeGreaterThan(500);
    expect(await inkOn(page)).toBeLessThan((SMALL.width * SMALL.height) / 3);
    expect(page.problems).toEqual([]);
  });

  it('opens at the address that OBS is given, whatever its folder is called', async () => {
    const obs = await startObs();
    onTestFinished(obs.stop);
    await server.send({ type: 'show-strap', strap: { title: 'Par OBS', subtitle: '' } });
    const file = join(scratchFolder(), 'Régie #2 à 100%', 'l’écran.html');
    await dcdl(['obs', '--obs', obs.address, '--url', server.url, '--loader', file]);
    const { url } = obs.inputs.get('DCDL program')!.settings as { url: string };
    expect(url).toMatch(/^file:\/\/\/[\x21-\x7e]+$/);
    const page = await openPage(browser, url, { viewport: SMALL });
    await page.frameLocator('iframe').getByText('Par OBS').waitFor();
    await expect.poll(() => inkOn(page)).toBeGreaterThan(500);
  });
});
