import { samplePicture } from '@dcdl/graphics/samples';
import { GRAPHICS } from '@dcdl/protocol';
import { FORMATS, homeFormat } from '@dcdl/rules';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasBrowser, openBrowser } from './support/browser.js';
import { FULL_HD, openOverlay, SETTLED } from './support/overlay.js';
import { picturesOf } from './support/pictures.js';

const PORTRAIT = { width: 1080, height: 1920 };
const LONG_NAMES = { a: 'W'.repeat(60), b: 'Marie-Christine Œ’Malley de la Tour d’Auvergne-Lauraguais Jr' };

function withLetters(count, draw) {
  const tv = FORMATS.tv;
  const letters = { ...tv.letters, count, draw, maxVowels: count - 2 };
  return { ...tv, letters, sections: [['letters', 'letters']], tieBreak: false, final: null };
}

function everyPicture() {
  const tv = picturesOf(FORMATS.tv, 'layout', LONG_NAMES);
  const samples = GRAPHICS.filter((name) => name !== 'line-up').map(samplePicture);
  const strap = { title: 'Très long '.repeat(12), subtitle: 'M'.repeat(120) };
  const raised = [
    ['strap'],
    ['name-straps'],
    ['strap', 'name-straps'],
    ['standings'],
    ['opening-title', 'name-straps'],
  ];
  const crowded = tv
    .filter((_, index) => index % 7 === 0)
    .flatMap((picture) => raised.map((more) => ({ ...picture, strap, graphics: [...picture.graphics, ...more] })));
  const fullCards = samples.flatMap(({ card, ...picture }) => {
    const rows = card && Array.from({ length: card.graphic === 'leaderboard' ? 8 : 6 }, () => card.rows[0]);
    return card ? { ...picture, strap, card: { ...card, rows }, graphics: [card.graphic, 'strap', 'score-bug'] } : [];
  });
  const others = [homeFormat('home', 2), withLetters(5, 'one-by-one'), withLetters(12, 'vowel-count')];
  return [...samples, ...fullCards, ...tv, ...crowded, ...others.flatMap((format) => picturesOf(format))];
}

/** Runs in the page. */
function faultsOnStage() {
  const pieces = [...document.querySelector('dcdl-stage').shadowRoot.querySelectorAll('.piece')]
    .filter(({ dataset }) => !['backdrop', 'ornament', 'socket'].includes(dataset.part))
    .map((piece) => ({
      name: `${piece.dataset.graphic} "${piece.textContent.trim().slice(0, 20)}"`,
      box: piece.getBoundingClientRect(),
      texts: [...piece.querySelectorAll('.type')].filter((text) => text.textContent && !text.closest('.reel')),
    }));
  const safe = new DOMRect(innerWidth * 0.05, innerHeight * 0.05, innerWidth * 0.9, innerHeight * 0.9);
  const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const meet = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  const faults = pieces.length > 0 ? [] : ['nothing is drawn'];
  pieces.forEach(({ name, box, texts }, index) => {
    if (!within(box, safe)) faults.push(`${name} leaves the safe area`);
    for (const text of texts) {
      const { width, height } = text.getBoundingClientRect();
      if (width > box.width + 1 || height > box.height * 1.25) faults.push(`${name} overflows`);
    }
    for (const other of pieces.slice(0, index).filter((other) => meet(box, other.box))) {
      const carried =
        (within(box, other.box) && other.texts.length === 0) || (within(other.box, box) && texts.length === 0);
      if (!carried) faults.push(`${name} overlaps ${other.name}`);
    }
  });
  return faults;
}

describe.skipIf(!hasBrowser)('the layout of the graphics', () => {
  let browser;
  let pictures;
  beforeAll(async () => {
    browser = await openBrowser();
    pictures = everyPicture().map((picture, index) => ({ ...picture, at: index * 2 * SETTLED }));
  });
  afterAll(() => browser?.close());

  it.each([
    ['lower third', 'theme=modern', FULL_HD],
    ['full frame', 'theme=eighties&layout=full', FULL_HD],
    ['9:16 lower third', 'theme=high-contrast', PORTRAIT],
    ['9:16 full frame', 'theme=modern&layout=full', PORTRAIT],
  ])(
    'keeps every picture inside the safe area, with nothing overlapping or overflowing: %s',
    async (_, query, viewport) => {
      const overlay = await openOverlay(browser, query, viewport);
      const found = await overlay.inspectEach(pictures, faultsOnStage);
      await overlay.page.close();
      const faults = new Set(
        found.flatMap((each, index) => each.map((fault) => `${pictures[index].graphics}: ${fault}`)),
      );
      expect([...faults].slice(0, 20)).toEqual([]);
    },
  );

  it.each([720, 1080, 2160])('scales to a window %i lines high', async (height) => {
    const { page, show } = await openOverlay(browser, '', { width: (height * 16) / 9, height });
    await show(samplePicture('letters-board'));
    const panel = await page.locator('.panel').boundingBox();
    await page.close();
    expect(panel.x).toBeCloseTo((height * 16 * 0.05) / 9, 1);
    expect(panel.width).toBeCloseTo((height * 16 * 0.9) / 9, 1);
  });
});
