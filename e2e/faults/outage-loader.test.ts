import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dcdl, scratchFolder } from '@dcdl/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hasBrowser, openBrowser, openPage } from '../support/browser.js';
import { SMALL } from '../support/exports.js';
import { startProxy } from '../support/proxy.js';
import { startServer } from '../support/server.js';

describe.skipIf(!hasBrowser)('a loader file whose main server says nothing', () => {
  it('shows the standby’s overlay without giving up on the other first, and follows it through a restart', async () => {
    const [browser, standby] = await Promise.all([openBrowser(), startServer()]);
    const main = Object.assign(await startProxy(standby.url), { away: 'silent' });
    onTestFinished(() => Promise.all([browser.close(), standby.stop(), main.close()]));
    const strap = (title) => standby.send({ type: 'show-strap', strap: { title, subtitle: '' } });
    await strap('En direct');
    const file = join(scratchFolder(), 'loader.html');
    await dcdl(['graphics', 'loader', '--url', main.url, '--standby', standby.url, '--out', file]);

    const page = await openPage(browser, null, { viewport: SMALL });
    const happenings = [];
    page.on('request', (request) => request.url().startsWith(`${standby.url}/graphics`) && happenings.push('asked'));
    page.on('framedetached', () => happenings.push('dropped'));
    await page.goto(pathToFileURL(file).href, { waitUntil: 'commit' });
    const overlay = page.frameLocator(`iframe[src^="${standby.url}"]`);
    await overlay.getByText('En direct').waitFor();
    await expect.poll(() => page.locator('iframe').count()).toBe(1);
    expect(happenings[0]).toBe('asked');

    await standby.kill();
    await standby.start();
    await strap('De retour');
    await overlay.getByText('De retour').waitFor();
    expect(page.problems).toEqual([]);
  });
});
