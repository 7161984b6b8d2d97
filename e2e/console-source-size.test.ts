import { describe, expect, it, onTestFinished } from 'vitest';
import { hasBrowser, openBrowser, openPage } from './support/browser.js';
import { newStudio, openConsole } from './support/console.js';
import { startServer } from './support/server.js';

describe.skipIf(!hasBrowser)('the sizes that Outputs gives for a source', () => {
  it('draw a 16:9 and a 9:16 picture, alone or as key and fill', async () => {
    const [browser, server] = await Promise.all([openBrowser(), startServer()]);
    onTestFinished(() => Promise.all([browser.close(), server.stop()]));
    const { page, text } = await openConsole(browser, server, await newStudio(server), { tab: 'outputs' });
    expect(await text('.source-size')).toContain('1920 × 1080 for 16:9 1080 × 1920 for 9:16');
    await page.getByLabel('Background').selectOption('key-fill');
    await expect.poll(() => text('.source-size')).toContain('3840 × 1080 for 16:9 2160 × 1920 for 9:16');

    const address = await text('[data-output=program] code');
    const overlay = await openPage(browser, address, { viewport: { width: 2160, height: 1920 } });
    await overlay.waitForSelector('html[data-theme]');
    const halves = await overlay
      .locator('dcdl-stage')
      .evaluateAll((stages) =>
        stages.map(({ clientWidth, clientHeight, frame }) => [clientWidth, clientHeight, frame.tall]),
      );
    expect(halves).toEqual(Array(2).fill([1080, 1920, true]));
  });
});
