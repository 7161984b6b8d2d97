import { chromium } from 'playwright-core';

export const hasBrowser = Boolean(process.env.DCDL_CHROMIUM);

export const openBrowser = (args = []) =>
  chromium.launch({ executablePath: process.env.DCDL_CHROMIUM, args: ['--disable-gpu', '--disable-quic', ...args] });

/** A page in a context of its own. Its `problems` gathers uncaught errors and breaches of the content security policy. */
export async function openPage(browser, url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1920, height: 1080 }, locale: 'en-GB', ...options });
  const page = Object.assign(await context.newPage(), { problems: [] });
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => page.problems.push(error.message));
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && page.problems.push(message.text()));
  if (url) await page.goto(url);
  return page;
}
