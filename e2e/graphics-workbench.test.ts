import { scratchFolder } from '@dcdl/testing';
import { expect, it, onTestFinished } from 'vitest';
import { serveWorkbench } from '../scripts/workbench.mjs';
import { hasBrowser, openBrowser, openPage } from './support/browser.js';
import { partsOnStage } from './support/overlay.js';

it.skipIf(!hasBrowser)('shows a graphic at the instant of the slider, which a reload keeps', async () => {
  const [browser, workbench] = await Promise.all([openBrowser(), serveWorkbench(scratchFolder())]);
  onTestFinished(() => Promise.all([browser.close(), workbench.close()]));
  const page = await openPage(browser, `${workbench.url}?graphic=letters-board&theme=eighties`, {
    viewport: { width: 960, height: 640 },
  });
  const letters = async () => {
    await page.getByRole('slider').waitFor();
    return (await page.evaluate(partsOnStage)).flatMap(({ part, text }) => (part === 'tile' ? text : [])).join('');
  };
  expect(await letters()).toBe('RURETECERZ');
  await page.getByRole('slider').fill('1000');
  const early = await letters();
  expect(early).toMatch(/^RU[A-Z]{0,4}$/);
  await page.reload();
  expect(await letters()).toBe(early);
  expect(page.problems).toEqual([]);
});
