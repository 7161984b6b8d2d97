import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sampleOnAir } from '@dcdl/graphics/samples';
import { scratchFolder } from '@dcdl/testing';
import { readTheme } from '@dcdl/themes';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasBrowser, openBrowser, openPage } from './support/browser.js';
import { dressed, openOverlay, pixelsOf } from './support/overlay.js';
import { startServer } from './support/server.js';

const SMALL = { width: 320, height: 180 };

describe.skipIf(!hasBrowser)('a channel’s own look', () => {
  let browser;
  let server;
  beforeAll(async () => ([browser, server] = await Promise.all([openBrowser(), startServer()])));
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  it('has its backdrop, sponsor, stylesheet and sounds on air, with a bed that stops with the clock', async () => {
    await server.newGame();
    await server.api.put('/api/studios/main/theme', { name: 'schoolroom' });
    await server.send('advance');
    const page = await openPage(browser, null, { viewport: SMALL });
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.addInitScript(() => {
      Object.assign(window, { played: [], stopped: 0 });
      OscillatorNode.prototype.start = () => window.played.push('synthesised');
      AudioBufferSourceNode.prototype.start = function () {
        window.played.push(this.loop ? 'bed' : 'recording');
      };
      AudioBufferSourceNode.prototype.stop = function (when) {
        if (this.loop && when === undefined) window.stopped++;
      };
    });
    await page.goto(`${server.url}/graphics/program?layout=full&sound=1`);
    await dressed(page, 'schoolroom');
    await page.mouse.click(1, 1);
    const widthOf = (selector) =>
      page.locator(selector).evaluate((image) => image.decode().then(() => image.naturalWidth));
    expect([await widthOf('.backdrop img'), await widthOf('[data-part=sponsor] img')]).toEqual([1920, 160]);
    expect(
      await page
        .locator('.back')
        .first()
        .evaluate((tile) => getComputedStyle(tile).backgroundImage),
    ).toContain('data:image/svg');

    await server.send({ type: 'enter-letters', letters: 'RURETECERZ' });
    await server.send('start-clock');
    await expect.poll(() => page.evaluate(() => [...new Set(window.played)].sort())).toEqual(['bed', 'recording']);
    await server.send('pause-clock');
    await expect.poll(() => page.evaluate(() => window.stopped)).toBe(1);
    expect(requests.filter((url) => !url.startsWith(server.url) && !url.startsWith('data:'))).toEqual([]);
    expect(page.problems).toEqual([]);
  });

  it.skipIf(!process.env.DCDL_FFMPEG)('shows the frame of a looping video that belongs to each instant', async () => {
    const data = scratchFolder();
    const folder = join(data, 'themes', 'loop');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'theme.json'), '{"backdrop": "loop.webm"}');
    const redThenBlue = 'color=red:64x36:d=1[r];color=blue:64x36:d=1[b];[r][b]concat';
    execFileSync(process.env.DCDL_FFMPEG, ['-v', 'error', '-filter_complex', redThenBlue, join(folder, 'loop.webm')]);
    const { page, show } = await openOverlay(browser, '', SMALL);
    const stage = page.locator('dcdl-stage');
    await stage.evaluate(
      (compositor, theme) => compositor.configure({ theme, layout: 'full' }),
      await readTheme('loop', data),
    );
    const colours = [];
    for (const now of [20_500, 21_500, 22_500, 5500]) {
      await show(sampleOnAir('letters-board'), now);
      await stage.evaluate((compositor) => compositor.loaded());
      const [red, , blue] = (await pixelsOf(page)).data;
      colours.push(red > 200 ? 'red' : blue > 200 ? 'blue' : 'neither');
    }
    expect(colours).toEqual(['red', 'blue', 'red', 'blue']);
  });
});
