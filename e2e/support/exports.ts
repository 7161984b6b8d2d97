import { dcdl, scratchFolder } from '@dcdl/testing';
import type { Page } from 'playwright-core';
import { pixelsOf } from './overlay.js';

export const HARD_NAME = 'Œ’"&<b>\\$\'x';
export const SMALL = { width: 640, height: 360 };

export async function exportGraphics(format: string, ...args: string[]) {
  const out = scratchFolder();
  const { status, stderr } = await dcdl(['graphics', 'export', '--format', format, '--out', out, ...args]);
  if (status !== 0) throw new Error(stderr);
  return out;
}

/** How many pixels are not wholly transparent. */
export async function inkOn(page: Page) {
  const { data } = await pixelsOf(page);
  return data.reduce((count, value, index) => count + Number(index % 4 === 3 && value > 0), 0);
}

export const textsOf = async (page: Page, selector: string) =>
  (await page.locator(selector).allTextContents()).map((text) => text.trim());
