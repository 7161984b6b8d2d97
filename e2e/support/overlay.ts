import { installedPath } from '@dcdl/files';
import type { Picture } from '@dcdl/protocol';
import { readTheme } from '@dcdl/themes';
import type { Browser, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { openPage } from './browser.js';

export const FULL_HD = { width: 1920, height: 1080 };
/** Longer than any animation. */
export const SETTLED = 15_000;

/** Gives a page the built overlay and the shipped themes at `http://localhost`, with no server. */
export const serveOverlay = (page: Page) =>
  page.route('**/*', async (route) => {
    const [, area, ...rest] = new URL(route.request().url()).pathname.split('/');
    if (area === 'api') return route.fulfill({ json: await readTheme(rest[1]!, installedPath('no-data')) });
    return route.fulfill({ path: installedPath('dist', ...(area === 'assets' ? rest : ['graphics', 'index.html'])) });
  });

/** Resolves once an output has its theme, and so draws. */
export const dressed = (page: Page, theme = '') =>
  page.waitForFunction((name) => document.documentElement.dataset.theme?.startsWith(name), theme, { polling: 50 });

/** `/graphics/replay`, which draws any picture at any instant. */
export async function openOverlay(browser: Browser, query = '', viewport = FULL_HD) {
  const page = await openPage(browser, null, { viewport });
  await serveOverlay(page);
  await page.goto(`http://localhost/graphics/replay?${query}`);

  /** Draws each position in turn, with no frame between them, and runs `inspect` in the page on each. */
  async function inspectAt<T>(positions: { picture: Picture; now: number }[], inspect: () => T): Promise<T[]> {
    const results = await page.evaluate<T[]>(`${JSON.stringify(positions)}.map((data) => {
      dispatchEvent(new MessageEvent('message', { data, source: window, origin }));
      return (${inspect})();
    })`);
    if (page.problems.length > 0) throw new Error(page.problems[0]);
    return results;
  }
  const show = (picture: Picture, after = SETTLED) => inspectAt([{ picture, now: picture.at + after }], () => null);

  await show({
    at: -2 * SETTLED,
    graphics: [],
    game: null,
    strap: null,
    card: null,
    theme: { name: 'modern', version: '' },
  });
  await dressed(page);
  return {
    page,
    /** Moves on to this picture, `after` milliseconds into it. One that is older than the last is shown settled. */
    show,
    inspectAt,
    inspectEach: <T>(pictures: Picture[], inspect: () => T) =>
      inspectAt(
        pictures.map((picture) => ({ picture, now: picture.at + SETTLED })),
        inspect,
      ),
  };
}

/** Runs in the page: every graphic, panel and named part that can be seen, with where it stands and what it says. */
export function partsOnStage() {
  const root = document.querySelector('dcdl-stage').shadowRoot;
  const opacities = new Map([[root.querySelector('.canvas'), 1]]);
  for (const element of root.querySelectorAll('.canvas *')) {
    const { opacity, visibility, display, transform } = getComputedStyle(element);
    const { a, b, c, d } = new DOMMatrix(transform);
    const unseen = visibility === 'hidden' || display === 'none' || a * d - b * c === 0;
    opacities.set(element, unseen ? 0 : opacities.get(element.parentElement) * Number(opacity));
  }
  const parts = [...root.querySelectorAll('.piece, .panel, .digit, [data-graphic]')].filter((part) =>
    opacities.get(part),
  );
  const described = parts.map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const seen = [part, ...part.querySelectorAll('*')].filter((each) => opacities.get(each));
    const texts = seen.flatMap(({ childNodes }) => [...childNodes].filter((node) => node instanceof Text));
    return {
      ...part.dataset,
      graphic: part.closest('.piece').dataset.graphic,
      box: [x, y, width, height].map((value) => Math.round(value * 10) / 10),
      opacity: Math.round(opacities.get(part) * 1000) / 1000,
      layer: Number(part.closest('.piece').style.zIndex),
      text: texts.map(({ data }) => data.trim()).join(''),
      look: seen.map((each) => each.getAttribute('class')).join(),
    };
  });
  return described.sort((one, other) => one.layer - other.layer);
}

export const pixelsOf = async (page: Page): Promise<PNG> =>
  PNG.sync.read(await page.screenshot({ omitBackground: true }));
