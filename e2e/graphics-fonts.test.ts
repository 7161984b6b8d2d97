import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installedPath } from '@dcdl/files';
import { samplePicture } from '@dcdl/graphics/samples';
import { GRAPHICS, type GraphicName, type Picture } from '@dcdl/protocol';
import { scratchFolder } from '@dcdl/testing';
import { readTheme } from '@dcdl/themes';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { hasBrowser, openBrowser, openPage } from './support/browser.js';
import { exportGraphics } from './support/exports.js';
import { openOverlay, SETTLED } from './support/overlay.js';
import { keepPicture } from './support/screenshots.js';

const EUROPEAN = ['Łukasz', 'Şebnem', 'Dvořák', 'Ștefan'];
const RARER = ['Nguyễn', 'Trương Thị Hạnh', 'Ţuţea Ōtomo', 'Ɗanjuma Kɔfi Əliyev'];
const NAMES = [...EUROPEAN, ...RARER];

/** For each text that matches, the typefaces that Chromium drew it with. One of the machine's own is `system`. */
async function facesOf(page: Page, pattern: RegExp): Promise<[string, string[]][]> {
  const session = await page.context().newCDPSession(page);
  const { root } = await session.send('DOM.getDocument', { depth: -1, pierce: true });
  await session.send('CSS.enable');
  const within = (node: typeof root): (typeof root)[] => [
    node,
    ...[...(node.shadowRoots ?? []), ...(node.children ?? [])].flatMap(within),
  ];
  const found: [string, string[]][] = [];
  for (const { nodeId, children = [] } of within(root).filter(({ nodeName }) => nodeName !== 'SCRIPT')) {
    const text = children.find(({ nodeName, nodeValue }) => nodeName === '#text' && pattern.test(nodeValue));
    if (!text) continue;
    const { fonts } = await session.send('CSS.getPlatformFontsForNode', { nodeId });
    const faces = fonts.map(({ isCustomFont, familyName }) => (isCustomFont ? familyName.split(' ')[0]! : 'system'));
    if (faces.length > 0) found.push([text.nodeValue, [...new Set(faces)]]);
  }
  await session.detach();
  return found;
}

const listing = (names: string[]): Picture => ({
  ...samplePicture('leaderboard'),
  card: { graphic: 'leaderboard', title: 'Noms', rows: names.map((name) => ({ name, value: '1' })) },
});

/** A sample, in which Camille is Trương. */
const renamed = (graphic: GraphicName): Picture =>
  JSON.parse(JSON.stringify(samplePicture(graphic)).replaceAll('Camille', 'Trương'));

describe.skipIf(!hasBrowser)('a name in Latin Extended', () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await openBrowser()));
  afterAll(() => browser?.close());

  async function overlay(query: string) {
    const opened = await openOverlay(browser, query);
    onTestFinished(() => opened.page.close());
    return opened;
  }

  it.each([
    ['modern', 'Outfit'],
    ['schoolroom', 'Outfit'],
    ['eighties', 'Chakra'],
    ['high-contrast', 'Atkinson'],
  ])('is in one typeface of %s: %s, if that has its letters', async (theme, own) => {
    const { page, show } = await overlay(`theme=${theme}&layout=full`);
    await show(listing(NAMES));
    await keepPicture(page, `names-${theme}`);
    const faces = Object.fromEntries(await facesOf(page, new RegExp(NAMES.join('|'))));
    for (const name of EUROPEAN) expect(faces[name], name).toEqual([own]);
    for (const name of RARER) expect([[own], ['Inter']], name).toContainEqual(faces[name]);
  });

  it('is in one typeface on every graphic', async () => {
    const { page, show } = await overlay('');
    const drawn = [];
    for (const [index, graphic] of GRAPHICS.entries()) {
      await show({ ...renamed(graphic), at: index * 2 * SETTLED });
      drawn.push(...(await facesOf(page, /Trương/)).map(([, faces]) => `${graphic}: ${faces.join()}`));
    }
    expect(drawn.length).toBeGreaterThan(8);
    expect(drawn.filter((each) => !each.endsWith(': Inter'))).toEqual([]);
  });

  it('is covered in an export of a studio’s theme, whose font stops at Western European letters', async () => {
    const data = scratchFolder();
    const folder = join(data, 'themes', 'ours');
    const font = { files: ['ours.woff2'], weight: 700 };
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'theme.json'), JSON.stringify({ fonts: { title: font, text: font } }));
    const latin = readFileSync(installedPath('dist/graphics/themes/eighties/chakra-petch-latin-700-normal.woff2'));
    writeFileSync(join(folder, 'ours.woff2'), latin);
    const out = await exportGraphics('casparcg', '--theme', 'ours', '--data', data);
    const page = await openPage(browser, pathToFileURL(join(out, 'name-straps.html')).href, { offline: true });
    onTestFinished(() => page.close());
    await page.evaluate(`update('{"nameA":"Dvořák","nameB":"Zoé"}'); play()`);
    await expect
      .poll(async () => Object.fromEntries(await facesOf(page, /Dvořák|Zoé/)))
      .toEqual({ Dvořák: ['Inter'], Zoé: ['Chakra'] });
  });

  it('is covered on the page that renders are taken from', async () => {
    const page = await openPage(browser, null, { offline: true });
    onTestFinished(() => page.close());
    await page.addScriptTag({ path: installedPath('dist/hosts/render.js') });
    const look = { theme: await readTheme('modern', scratchFolder()), layout: 'lower' };
    await page.evaluate(`compositor.configure(${JSON.stringify(look)}).then(() => {
      compositor.show(${JSON.stringify(renamed('name-straps'))}, { animate: false });
      compositor.seek(${SETTLED});
    })`);
    expect(await facesOf(page, /Trương/)).toEqual([['Trương', ['Inter']]]);
  });
});
