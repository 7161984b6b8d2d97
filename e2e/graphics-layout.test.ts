import { readdirSync } from 'node:fs';
import { installedPath } from '@dcdl/files';
import { sampleOnAir, samplePicture } from '@dcdl/graphics/samples';
import { GRAPHICS, LAYOUTS } from '@dcdl/protocol';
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

/** One picture of each that differ in more than their letters and figures. */
function unalike(pictures) {
  const outline = ({ graphics, game: { round, final } }) => {
    const claims = Object.values(round?.claims ?? {}).map(
      (claim) => claim && [claim.verdict?.accepted, claim.steps.length > 3],
    );
    return JSON.stringify([
      graphics,
      round?.phase,
      round?.questionKind,
      round?.verdict?.accepted,
      claims,
      final?.phase,
      !final?.miss,
    ]);
  };
  return [...new Map(pictures.map((picture) => [outline(picture), picture])).values()];
}

function everyPicture() {
  const tv = unalike(picturesOf(FORMATS.tv, 'layout', LONG_NAMES));
  const samples = GRAPHICS.filter((name) => name !== 'line-up').map(sampleOnAir);
  const strap = { title: 'Très long '.repeat(12), subtitle: 'M'.repeat(120) };
  const raised = [['strap'], ['name-straps'], ['standings', 'strap'], ['opening-title', 'name-straps']];
  const crowded = tv
    .filter((_, index) => index % 5 === 0)
    .flatMap((picture) => raised.map((more) => ({ ...picture, strap, graphics: [...picture.graphics, ...more] })));
  const fullCards = samples.flatMap(({ card, ...picture }) => {
    const rows = card?.rows && Array.from({ length: card.graphic === 'leaderboard' ? 8 : 6 }, () => card.rows[0]);
    return card ? { ...picture, strap, card: { ...card, rows }, graphics: [card.graphic, 'strap', 'score-bug'] } : [];
  });
  const run = { wins: 10, euros: 123_400, retires: true };
  const picked = { words: ['érecteur'], definition: 'Une longue définition '.repeat(5).slice(0, 100) };
  const ofShow = ['winner', 'opening-title', 'best', 'sesame'].map(sampleOnAir).map(({ game, ...picture }) => {
    const contestants = {
      a: { ...game.contestants.a, name: LONG_NAMES.a },
      b: { ...game.contestants.b, name: LONG_NAMES.b },
    };
    const round = game.round?.best ? { ...game.round, picked } : game.round;
    return { ...picture, game: { ...game, contestants, round, runs: { a: run, b: run }, wonOnTieBreak: true } };
  });
  const paced = { ...FORMATS['tv-2016'], play: { style: 'studio', paced: true, turnTiles: true }, final: null };
  const others = [
    { ...paced, sections: [['sesame', 'sesame-choice', 'letters', 'numbers']] },
    homeFormat('home', 2),
    withLetters(5, 'one-by-one'),
    withLetters(12, 'vowel-count'),
  ];
  return [
    ...samples,
    ...fullCards,
    ...ofShow,
    ...tv,
    ...crowded,
    ...others.flatMap((format) => unalike(picturesOf(format, 'layout', LONG_NAMES))),
  ];
}

/** Runs in the page: what is out of place, the smallest text, and the top of all but the score bug. */
function measureStage() {
  const root = document.querySelector('dcdl-stage').shadowRoot;
  const safe = new DOMRect(innerWidth * 0.05, innerHeight * 0.05, innerWidth * 0.9, innerHeight * 0.9);
  const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const meet = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  const about = (element, box = element.getBoundingClientRect()) => {
    const { graphic } = element.closest('.piece').dataset;
    return {
      element,
      box,
      graphic,
      name: `${graphic} .${element.className} "${element.textContent.trim().slice(0, 12)}"`,
    };
  };
  const panels = [...root.querySelectorAll('.panel, .clock')].map((panel) => about(panel));
  const texts = [...root.querySelectorAll('.piece *')].flatMap((element) => {
    if (![...element.childNodes].some((node) => node instanceof Text && node.data.trim())) return [];
    const range = new Range();
    range.selectNodeContents(element);
    const { x, y, width, height } = (element.matches('[wrapped]') ? element : range).getBoundingClientRect();
    const size = parseFloat(getComputedStyle(element).fontSize);
    // A line's box has some air above and below its letters.
    return width ? { ...about(element, new DOMRect(x, y + size * 0.15, width, height - size * 0.3)), size } : [];
  });

  const faults = panels.length > 0 ? [] : ['nothing is drawn'];
  for (const { name, box } of [...panels, ...texts])
    if (!within(box, safe)) faults.push(`${name} leaves the safe area`);
  panels.forEach((one, index) => {
    for (const other of panels.slice(0, index).filter(({ box }) => meet(box, one.box))) {
      const [upper, lower] = [one, other].sort((a, b) => a.box.width - b.box.width);
      const carried = upper.element.matches('.clock')
        ? lower.element.matches('.board')
        : upper.element.matches('.working') && within(upper.box, lower.box);
      if (!carried) faults.push(`${one.name} overlaps ${other.name}`);
    }
  });
  texts.forEach(({ name, box, element }, index) => {
    const ground = element.closest('.panel, .block, .well, .face, .heading');
    if (ground && !within(box, ground.getBoundingClientRect())) faults.push(`${name} overflows`);
    for (const other of texts.slice(0, index).filter((each) => !each.element.contains(element)))
      if (meet(box, other.box)) faults.push(`${name} overlaps ${other.name}`);
    for (const panel of panels.filter((each) => each.graphic === 'clock' && !each.element.contains(element))) {
      if (meet(box, panel.box)) faults.push(`${name} lies under the clock`);
    }
  });
  for (const note of root.querySelectorAll('.defined .note'))
    if (note.scrollHeight > note.clientHeight + 14) faults.push('a definition is cut short');
  return {
    faults,
    smallest: Math.min(...texts.map(({ size }) => size)),
    top: Math.min(...[...panels, ...texts].flatMap(({ graphic, box }) => (graphic === 'score-bug' ? [] : box.top))),
  };
}

const CARDS = ['opening-title', 'standings', 'winner', 'head-to-head', 'contestant-card', 'leaderboard'];
const isOfRound = ({ game, graphics }) => game.round !== null && !graphics.some((name) => CARDS.includes(name));

const FRAMES = [
  ...LAYOUTS.map((layout) => ({ layout, shape: '16:9' })),
  ...['lower', 'full'].map((layout) => ({ layout, shape: '9:16' })),
];
const THEMES = readdirSync(installedPath('dist/graphics/themes'));

describe.skipIf(!hasBrowser)('the layout of the graphics', () => {
  let browser;
  let pictures;
  beforeAll(async () => {
    browser = await openBrowser();
    // Going back in time shows each picture at rest, with no movement to plan.
    pictures = everyPicture().map((picture, index) => ({ ...picture, at: -(index + 2) * 2 * SETTLED }));
  });
  afterAll(() => browser?.close());

  describe.each(THEMES.flatMap((theme) => FRAMES.map((frame) => ({ theme, ...frame }))))(
    '$theme, $layout, $shape',
    ({ theme, layout, shape }) => {
      let measured;
      beforeAll(async () => {
        const overlay = await openOverlay(
          browser,
          `theme=${theme}&layout=${layout}`,
          shape === '16:9' ? FULL_HD : PORTRAIT,
        );
        measured = await overlay.inspectEach(pictures, measureStage);
        await overlay.page.close();
      });

      it('keeps every picture inside the safe area, with nothing overlapping or overflowing', () => {
        const faults = new Map(measured.flatMap(({ faults }, index) => faults.map((fault) => [fault, index])));
        expect([...faults].slice(0, 12).map(([fault, index]) => `${pictures[index].graphics}: ${fault}`)).toEqual([]);
      });

      it('has no small text', () => {
        expect(Math.min(...measured.map(({ smallest }) => smallest))).toBeGreaterThanOrEqual(
          layout === 'wall' ? 40 : 28,
        );
      });

      if (layout !== 'lower' || shape !== '16:9') return;
      it('leaves the picture clear above y = 660 in every round', () => {
        const tops = measured.filter((_, index) => isOfRound(pictures[index])).map(({ top }) => top);
        expect(tops.length).toBeGreaterThan(80);
        expect(Math.min(...tops)).toBeGreaterThanOrEqual(660);
      });
    },
  );

  it('gives the short name beside the score, and the full one on the strap', async () => {
    const { page, show } = await openOverlay(browser);
    const picture = samplePicture('score-bug');
    Object.assign(picture.game.contestants.b, { name: LONG_NAMES.b, shortName: 'Marie-Christine' });
    await show({ ...picture, graphics: ['score-bug', 'name-straps'] });
    expect(await page.locator('[data-name]').allTextContents()).toEqual(['Camille', 'Marie-Christine']);
    expect(await page.locator('[data-part=name]').allTextContents()).toEqual(['Camille', LONG_NAMES.b]);
    await page.close();
  });

  it.each([720, 1080, 2160])('scales to a window %i lines high', async (height) => {
    const { page, show } = await openOverlay(browser, '', { width: (height * 16) / 9, height });
    await show(samplePicture('letters-board'));
    const panel = await page.locator('.panel').boundingBox();
    await page.close();
    expect(panel.x).toBeCloseTo((height * 16 * 0.05) / 9, 1);
    expect(panel.width).toBeCloseTo((height * 16 * 0.9) / 9, 1);
  });
});
