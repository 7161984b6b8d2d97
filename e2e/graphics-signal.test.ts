import { samplePicture } from '@dcdl/graphics/samples';
import { CAMERA_WINDOWS } from '@dcdl/protocol';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasBrowser, openBrowser, openPage } from './support/browser.js';
import { openOverlay, pixelsOf, serveOverlay } from './support/overlay.js';

const SMALL = { width: 960, height: 540 };
const pixelAt = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];

/** Runs in the page: a server whose clock is `lead` ahead of the page's steady clock, with one picture to give. */
function standInServer({ picture, lead }) {
  window.WebSocket = class {
    constructor() {
      setTimeout(() => this.onopen());
    }
    send(text) {
      const { event, data } = JSON.parse(text);
      const reply = (name, content) => this.onmessage({ data: JSON.stringify({ event: name, data: content }) });
      queueMicrotask(() => {
        const now = performance.now() + lead;
        if (event === 'ping') return reply('pong', { sentAt: data.sentAt, now });
        reply('welcome', { role: null, now, peers: [] });
        reply('picture', picture);
      });
    }
    close = () => undefined;
  };
}

describe.skipIf(!hasBrowser)('the signal that a mixer gets', () => {
  let browser;
  beforeAll(async () => (browser = await openBrowser()));
  afterAll(() => browser?.close());

  async function shot(query, picture, after?, viewport = SMALL) {
    const overlay = await openOverlay(browser, query, viewport);
    await overlay.show(picture, after);
    const pixels = await pixelsOf(overlay.page);
    await overlay.page.close();
    return pixels;
  }
  const keyAndFill = (picture, after?) =>
    shot('background=key-fill', picture, after, { ...SMALL, width: 2 * SMALL.width });

  it('is transparent around the graphics, or the chroma colour right up to their edges', async () => {
    const board = samplePicture('letters-board');
    expect(pixelAt(await shot('', board), 480, 100)).toEqual([0, 0, 0, 0]);
    const chroma = await shot('background=00b140', board);
    for (const y of [100, 452, 514]) expect(pixelAt(chroma, 480, y)).toEqual([0, 0xb1, 0x40, 255]);
  });

  it('is opaque but for the camera windows, whose every pixel is clear', async () => {
    const pixels = await shot('layout=windows', samplePicture('letters-board'));
    const holes = Object.values(CAMERA_WINDOWS);
    const isInHole = (x, y) =>
      holes.some((at) => x >= at.x && x < at.x + at.width && y >= at.y && y < at.y + at.height);
    let wrong = 0;
    for (let index = 0; index < SMALL.width * SMALL.height; index++) {
      const expected = isInHole(2 * (index % SMALL.width), 2 * Math.floor(index / SMALL.width)) ? 0 : 255;
      if (pixels.data[4 * index + 3] !== expected) wrong++;
    }
    expect(wrong).toBe(0);
  });

  it('keeps half-transparent white white, in alpha and when keyed over white', async () => {
    const [x, y] = [480, 405];
    const [red, green, blue, alpha] = pixelAt(await shot('', samplePicture('line-up')), x, y);
    expect([red, green, blue]).toEqual([255, 255, 255]);
    expect(Math.abs(alpha - 128)).toBeLessThanOrEqual(1);
    const both = await keyAndFill(samplePicture('line-up'));
    const [[fill], [key]] = [pixelAt(both, x, y), pixelAt(both, SMALL.width + x, y)];
    expect(Math.abs(key - 128)).toBeLessThanOrEqual(1);
    expect(fill + (255 - key)).toBe(255);
  });

  it.each([150, 5200])('never has more fill than key, %i ms into an entrance', async (after) => {
    const picture = {
      ...samplePicture('calculation'),
      graphics: ['score-bug', 'numbers-board', 'claims', 'calculation'],
    };
    const pixels = await keyAndFill(picture, after);
    const counts = { excess: 0, coloured: 0, partial: 0 };
    for (let y = 0; y < SMALL.height; y++) {
      for (let x = 0; x < SMALL.width; x++) {
        const [fill, key] = [pixelAt(pixels, x, y), pixelAt(pixels, SMALL.width + x, y)];
        if (Math.max(fill[0], fill[1], fill[2]) > key[0]) counts.excess++;
        if (key[0] !== key[1] || key[0] !== key[2]) counts.coloured++;
        if (key[0] > 0 && key[0] < 255) counts.partial++;
      }
    }
    expect(counts).toMatchObject({ excess: 0, coloured: 0 });
    expect(counts.partial).toBeGreaterThan(100);
  });

  // The page's timers and frames are stepped by the test, so that a busy machine changes nothing.
  it.each([
    ['with the page’s clock five minutes off', '2027-01-12T15:00:00+01:00', 300_000],
    ['across midnight', '2027-01-12T23:59:56+01:00', 0],
    ['across the change to summer time', '2027-03-28T01:59:56+01:00', 0],
    ['across the change to winter time', '2027-10-31T02:59:56+02:00', 0],
  ])('shows each second once, for one second, %s', async (_, start, error) => {
    const startedAt = Date.parse(start);
    const picture = samplePicture('clock');
    picture.game.round.clock = { state: 'running', length: 8000, startedAt };
    const page = await openPage(browser, null, { viewport: { width: 320, height: 180 }, timezoneId: 'Europe/Paris' });
    await serveOverlay(page);
    await page.clock.install({ time: startedAt + error - 600_000 });
    await page.clock.pauseAt(startedAt + error);
    await page.addInitScript(
      `(${standInServer})({ picture: ${JSON.stringify(picture)}, lead: ${startedAt} - performance.now() })`,
    );
    await page.goto('http://localhost/graphics/clock');
    await page.clock.runFor(1);
    await expect.poll(() => page.locator('[data-part=seconds]').count()).toBe(1);

    await page.evaluate(() => {
      const seconds = document.querySelector('dcdl-stage').shadowRoot.querySelector('[data-part=seconds] .seconds');
      window.samples = [];
      setInterval(() => window.samples.push(seconds.textContent), 50);
    });
    await page.clock.runFor(9000);
    const samples = await page.evaluate(() => window.samples);
    await page.close();
    expect([...new Set(samples)]).toEqual(['8', '7', '6', '5', '4', '3', '2', '1', '0']);
    for (const second of '87654321') {
      expect(Math.abs(samples.filter((shown) => shown === second).length * 50 - 1000)).toBeLessThanOrEqual(50);
    }
  });
});
