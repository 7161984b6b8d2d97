import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasBrowser, openBrowser } from '../support/browser.js';
import { startServer } from '../support/server.js';
import { comeBack, OUTAGES } from './outage-pages.js';

describe.skipIf(!hasBrowser || process.platform === 'win32')('five pages of one browser', () => {
  let browser, server;
  beforeAll(async () => ([browser, server] = await Promise.all([openBrowser(), startServer()])));
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  it.each(Object.keys(OUTAGES))(
    'hold their sockets back, and are right again, after a server was %s for 15 s',
    async (name) => {
      const pages = await comeBack(browser, server, OUTAGES[name]);
      // Each socket that fails makes Chromium hold back the next. One may have been on its way when the server went.
      expect(Math.max(...pages.map(({ socketsTried }) => socketsTried))).toBeLessThanOrEqual(1);
    },
  );
});
