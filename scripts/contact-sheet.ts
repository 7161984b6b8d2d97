// Draws every graphic over two seated people and over a close-up, into docs/images. After `npm run build`:
//   npx tsx scripts/contact-sheet.ts
import { readdirSync, readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { sampleOnAir } from '@dcdl/graphics/samples';
import { GRAPHICS, type GraphicName } from '@dcdl/protocol';
import type { Browser } from 'playwright-core';
import { openBrowser } from '../e2e/support/browser.js';
import { openOverlay } from '../e2e/support/overlay.js';

const standIn = (name: string) =>
  `url(data:image/svg+xml;base64,${readFileSync(`graphics-templates/samples/${name}.svg`, 'base64')})`;
const TWO_SHOT = `${standIn('two-shot')} center / cover`;
const CLOSE_UP = `${standIn('close-up')} center / cover`;

async function shoot(
  browser: Browser,
  graphics: readonly GraphicName[],
  query: string,
  viewport = { width: 960, height: 540 },
) {
  const overlay = await openOverlay(browser, query, viewport);
  const shots = [];
  for (const graphic of graphics) {
    await overlay.show(sampleOnAir(graphic), graphic === 'clock' ? 26_600 : 17_000);
    const png = await overlay.page.screenshot({ omitBackground: true });
    shots.push({ caption: graphic, url: `data:image/png;base64,${png.toString('base64')}` });
  }
  await overlay.page.close();
  return shots;
}

async function sheet(browser: Browser, name: string, figures: string[]) {
  const page = await browser.newPage({ viewport: { width: 1960, height: 100 } });
  await page.setContent(`<body style="margin:8px;display:flex;flex-wrap:wrap;gap:8px;background:#202124;color:#eee;
    font:15px sans-serif">${figures.join('')}</body>`);
  await page.screenshot({ path: `docs/images/${name}.jpg`, fullPage: true, quality: 74 });
  console.log(`docs/images/${name}.jpg`);
}

const figure = ({ caption, url }: { caption: string; url: string }, picture: string) =>
  `<div><img src="${url}" style="display:block;height:270px;margin-bottom:3px;background:${picture}">${caption}</div>`;

const browser = await openBrowser();
try {
  await mkdir('docs/images', { recursive: true });
  const lower = await shoot(browser, GRAPHICS, '');
  await sheet(
    browser,
    'graphics',
    lower.flatMap((shot) => [figure(shot, TWO_SHOT), figure(shot, CLOSE_UP)]),
  );

  const looks = [];
  for (const theme of readdirSync('dist/graphics/themes')) {
    const shots = [
      ...(await shoot(browser, ['calculation'], `theme=${theme}&layout=full`)),
      ...(await shoot(browser, ['clock'], `theme=${theme}&layout=wall`)),
      ...(await shoot(browser, ['best'], `theme=${theme}`)),
      ...(await shoot(browser, ['best', 'final'], `theme=${theme}&layout=full`, { width: 540, height: 960 })),
      ...(await shoot(browser, ['calculation'], `theme=${theme}`, { width: 540, height: 960 })),
    ];
    looks.push(...shots.map((shot) => figure({ ...shot, caption: theme }, TWO_SHOT)));
  }
  await sheet(browser, 'themes', looks);
} finally {
  await browser.close();
}
