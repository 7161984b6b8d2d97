import axe from 'axe-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasBrowser, openBrowser } from './support/browser.js';
import { tourConsole } from './support/console-tour.js';
import { newStudio, openConsole } from './support/console.js';
import { startServer } from './support/server.js';

/** What a 1366×768 screen leaves to a page, under the browser's own bars. */
const IN_A_WINDOW = { width: 1366, height: 650 };

async function inspect() {
  const { violations } = await window.axe.run(document, { iframes: false, resultTypes: ['violations'] });
  const overflows = ({ scrollWidth, clientWidth, scrollHeight, clientHeight }) =>
    scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;
  const mustFit = document.querySelector('.gallery') ? [...document.querySelectorAll('main, .stage')] : [];
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`)),
    ...mustFit.filter(overflows).map((part) => `${part.className || part.localName} scrolls`),
  ];
}

describe.skipIf(!hasBrowser)('every screen of the console', () => {
  let server, browser;
  beforeAll(async () => ([server, browser] = await Promise.all([startServer(), openBrowser()])));
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  // French is the longer of the two languages.
  it('passes axe-core, and fits a laptop with no scrolling', { timeout: 400_000 }, async () => {
    const studio = await newStudio(server);
    const operator = await openConsole(browser, server, studio, { locale: 'fr-FR', viewport: IN_A_WINDOW });
    await operator.page.evaluate(axe.source);
    const faults = [];
    for await (const screen of tourConsole(studio, operator)) {
      faults.push(...(await operator.page.evaluate(inspect)).map((fault) => `${screen}: ${fault}`));
    }
    expect([...faults, ...operator.page.problems]).toEqual([]);
  });
});
