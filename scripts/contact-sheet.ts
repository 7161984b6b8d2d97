// Draws every graphic over a bright and a dark picture, into docs/images. After `npm run build`:
//   npx tsx scripts/contact-sheet.ts
import { mkdir } from 'node:fs/promises';
import { samplePicture } from '@dcdl/graphics/samples';
import { GRAPHICS, type GraphicName, type Picture } from '@dcdl/protocol';
import type { Browser } from 'playwright-core';
import { openBrowser } from '../e2e/support/browser.js';
import { openOverlay } from '../e2e/support/overlay.js';

const BRIGHT = `radial-gradient(22% 40% at 28% 42%, #fff, #fff0), radial-gradient(20% 36% at 74% 40%, #ffe9b8, #ffe9b800),
  repeating-linear-gradient(100deg, #fff0 0 9%, #ffffffb0 9% 13%), linear-gradient(#bfe0ff, #fdf6ea 62%, #f3e2c4)`;
const DARK = `radial-gradient(22% 40% at 28% 42%, #27305c, #27305c00), radial-gradient(20% 36% at 74% 40%, #43204a, #43204a00),
  repeating-linear-gradient(100deg, #0000 0 9%, #ffffff0a 9% 13%), linear-gradient(#04050c, #0d1226 62%, #020204)`;

/** What is on air with a graphic, in a game. */
const COMPANY: Partial<Record<GraphicName, GraphicName[]>> = {
  'opening-title': ['name-straps'],
  'letters-board': ['score-bug'],
  'numbers-board': ['score-bug', 'clock'],
  clock: ['score-bug', 'letters-board'],
  claims: ['score-bug', 'letters-board'],
  calculation: ['score-bug', 'numbers-board', 'claims'],
  best: ['score-bug', 'letters-board', 'claims'],
  final: ['score-bug', 'clock'],
};

function onAir(graphic: GraphicName): Picture {
  const company = COMPANY[graphic] ?? (/^(duel|sprint|tie)/.test(graphic) ? ['score-bug'] : []);
  return { ...samplePicture(graphic), graphics: [graphic, ...company] };
}

async function shoot(
  browser: Browser,
  graphics: readonly GraphicName[],
  query: string,
  viewport = { width: 1280, height: 720 },
) {
  const overlay = await openOverlay(browser, query, viewport);
  const shots = [];
  for (const graphic of graphics) {
    await overlay.show(onAir(graphic), graphic === 'clock' ? 26_600 : 17_000);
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
    lower.flatMap((shot) => [figure(shot, BRIGHT), figure(shot, DARK)]),
  );

  const looks = [];
  for (const theme of ['modern', 'eighties', 'high-contrast']) {
    const shots = [
      ...(await shoot(browser, ['clock', 'calculation'], `theme=${theme}&layout=full`)),
      ...(await shoot(browser, ['best'], `theme=${theme}`)),
      ...(await shoot(browser, ['best', 'final'], `theme=${theme}&layout=full`, { width: 540, height: 960 })),
      ...(await shoot(browser, ['calculation'], `theme=${theme}`, { width: 540, height: 960 })),
    ];
    looks.push(...shots.map((shot) => figure({ ...shot, caption: theme }, BRIGHT)));
  }
  await sheet(browser, 'themes', looks);
} finally {
  await browser.close();
}
