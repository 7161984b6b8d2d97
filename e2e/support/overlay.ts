import { readFile } from 'node:fs/promises';
import { installedPath } from '@dcdl/files';
import type { Picture } from '@dcdl/protocol';
import { readTheme } from '@dcdl/themes';
import type { Browser, Page } from 'playwright-core';
import { PNG } from 'pngjs';

export const FULL_HD = { width: 1920, height: 1080 };
/** Longer than any animation. */
export const SETTLED = 15_000;

/** The built overlay, with no server: `/graphics/replay` draws any picture at any instant. */
export async function openOverlay(browser: Browser, query = '', viewport = FULL_HD) {
  const page = await browser.newPage({ viewport });
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.route('**/*', async (route) => {
    const [, area, ...rest] = new URL(route.request().url()).pathname.split('/');
    if (area === 'api') return route.fulfill({ json: await readTheme(rest[1]!, installedPath('no-data')) });
    if (area === 'assets') return route.fulfill({ path: installedPath('dist', ...rest) });
    return route.fulfill({ contentType: 'text/html', body: await readFile(installedPath('dist/graphics/index.html')) });
  });
  await page.goto(`http://localhost/graphics/replay?${query}`);

  const post = (picture: Picture, now: number) =>
    page.evaluate(
      (position) => void dispatchEvent(new MessageEvent('message', { data: position, source: window, origin })),
      { picture, now },
    );
  let dressed = false;
  return {
    page,
    /** Moves on to this picture, `after` milliseconds into it. */
    async show(picture: Picture, after = SETTLED) {
      await post(picture, picture.at + after);
      if (!dressed) await page.waitForSelector('html[data-theme]', { state: 'attached' });
      dressed = true;
      if (errors[0]) throw errors[0];
    },
  };
}

export const pixelsOf = async (page: Page): Promise<PNG> =>
  PNG.sync.read(await page.screenshot({ omitBackground: true }));
