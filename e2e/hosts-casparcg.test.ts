import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { samplePicture } from '@dcdl/graphics/samples';
import { GRAPHICS } from '@dcdl/protocol';
import { dcdl, scratchFolder } from '@dcdl/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasBrowser, openBrowser } from './support/browser.js';
import { exportGraphics, HARD_NAME, inkOn, SMALL, textsOf } from './support/exports.js';
import { pixelsOf, SETTLED } from './support/overlay.js';

const xml = (fields: Record<string, string>) => {
  const escape = (text: string) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const components = Object.entries(fields).map(
    ([id, value]) => `<componentData id="${id}"><data id="text" value="${escape(value)}"/></componentData>`,
  );
  return `<templateData>${components.join('')}</templateData>`;
};

describe.skipIf(!hasBrowser)('CasparCG templates, from file://', () => {
  let browser;
  let page;
  let folder: string;
  const log: string[] = [];
  const requests: string[] = [];
  beforeAll(async () => {
    [browser, folder] = await Promise.all([openBrowser(), exportGraphics('casparcg')]);
    page = await browser.newPage({ viewport: SMALL, offline: true });
    page.on('console', (message) => log.push(message.text()));
    page.on('pageerror', (error) => log.push(error.message));
    page.on('request', (request) => requests.push(request.url()));
    await page.addInitScript(`
      window.time = 0;
      performance.now = () => time;
      if (location.search === '?play-on-load') onload = () => { update('{"title":"Finale"}'); play(); };
    `);
  });
  afterAll(() => browser?.close());

  /** The page's time moves only by `wait`. Each call returns once the template has acted on it and settled. */
  async function add(graphic: string, { from = folder, query = '' } = {}) {
    log.length = requests.length = 0;
    await page.goto(pathToFileURL(join(from, `${graphic}.html`)).href + query);
    await page.waitForSelector('dcdl-stage .canvas', { state: 'attached' });
    const wait = (ms: number) =>
      page.evaluate(`time += ${ms}; new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`);
    const call = async (name: string, data?: string | object, settle = SETTLED) => {
      await page.evaluate(
        ([name, data]) => window[name](data),
        [name, typeof data === 'object' ? JSON.stringify(data) : data],
      );
      await wait(settle);
    };
    return { call, wait, texts: (selector: string) => textsOf(page, selector) };
  }

  it('are one file for each graphic', () => {
    expect(readdirSync(folder).sort()).toEqual(GRAPHICS.map((graphic) => `${graphic}.html`).sort());
  });

  it.each(GRAPHICS)('%s is blank until play and after stop, and loads nothing', async (graphic) => {
    const { call } = await add(graphic);
    await call('update', '');
    expect(await inkOn(page)).toBe(0);
    await call('play');
    await call('next');
    expect(await inkOn(page)).toBeGreaterThan(500);
    await call('stop');
    expect(await inkOn(page)).toBe(0);
    expect(log).toEqual([]);
    expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([page.url()]);
  });

  it.each([
    ['JSON', { nameA: HARD_NAME, scoreA: 12 }],
    ['XML', xml({ nameA: HARD_NAME, scoreA: '12' })],
    ['XML with numbered fields', xml({ f0: HARD_NAME, f2: ' 12 ' })],
  ])('shows a name as typed, from %s, and no example beside it', async (_, data) => {
    const { call, texts } = await add('score-bug');
    await call('update', data);
    await call('play');
    expect((await texts('[data-name]')).filter(Boolean)).toEqual([HARD_NAME]);
    await call('update', { scoreB: 7 });
    expect(await texts('[data-score]')).toEqual(['12', '7']);
  });

  it('keeps the order of calls that come before its fonts are ready', async () => {
    const { wait, texts } = await add('strap', { query: '?play-on-load' });
    await wait(SETTLED);
    expect(await texts('[data-part="strap-title"]')).toEqual(['Finale']);
  });

  it('reveals verdicts and points on next', async () => {
    const { call, texts } = await add('claims');
    await call('update', { letters: 'ruretecerz', claimA: 'érecteur', claimB: 'zut', acceptedB: 'non', pointsA: 8 });
    await call('play');
    expect(await texts('[data-part="announced"]')).toEqual(['8', '3']);
    expect(await texts('[data-part="verdict"]')).toEqual([]);
    await call('next');
    expect(await page.locator('[data-seat="b"][data-part="verdict"]').getAttribute('data-accepted')).toBe('false');
    expect(await texts('[data-part="points"]')).toEqual(['+8']);
  });

  it('counts down from play', async () => {
    const { call, wait, texts } = await add('clock');
    await call('update', { seconds: 45 });
    await call('play', undefined, 2500);
    expect(await texts('[data-part="seconds"]')).toEqual(['43']);
    await wait(40_000);
    expect(await texts('[data-part="seconds"]')).toEqual(['3']);
  });

  it('takes a whole picture, and runs its clock from the update', async () => {
    const picture = samplePicture('clock');
    const round = { ...picture.game!.round, clock: { state: 'running', length: 30_000, startedAt: 1.8e12 - 10_000 } };
    const { call, texts } = await add('clock');
    await call('update', { ...picture, at: 1.8e12, game: { ...picture.game, round } }, 0);
    await call('play', undefined, 2500);
    expect(await texts('[data-part="seconds"]')).toEqual(['18']);
  });

  it('logs bad data, and keeps what is on air', async () => {
    const { call, texts } = await add('score-bug');
    await call('update', { nameA: 'Camille', scoreA: 5 });
    await call('play');
    for (const bad of ['{"nameA":', '<templateData>', '[]', { nameA: 'X', scoreA: 'cinq' }, { picture: { at: 1 } }]) {
      await call('update', bad);
    }
    expect(log).toEqual(
      ['neither JSON nor XML', 'not well-formed', 'an object', 'scoreA must be a whole number', 'picture.graphics'].map(
        (cause) => expect.stringContaining(cause),
      ),
    );
    expect(await texts('[data-name="a"], [data-score="a"]')).toEqual(expect.arrayContaining(['Camille', '5']));
  });

  const ROWS = ['Ana | 9', 'Bob | 8'];
  const LABELS = '[data-part="name"]';

  /** As CasparCG 2.5.0 calls: the data is pasted into a script, whose errors the page cannot read. */
  async function pasted(data: string) {
    const script = join(scratchFolder(), 'call.js');
    writeFileSync(script, `update("${data.replaceAll('"', '\\"')}")`);
    await page.addScriptTag({ url: pathToFileURL(script).href });
  }

  it.each([
    ['XML, as &#10;', xml({ rows: ROWS.join('\n') }).replace('\n', '&#10;')],
    ['XML, as \\n', xml({ rows: ROWS.join('\\n') })],
    ['XML, as \\r\\n, and between its elements', xml({ rows: ROWS.join('\\r\\n') }).replaceAll('><', '>\\n<')],
    ['JSON', JSON.stringify({ rows: ROWS.join('\r\n') })],
  ])('keeps a line break that comes through CasparCG in %s', async (_, data) => {
    const { call, texts } = await add('leaderboard');
    await pasted(data);
    await call('play');
    expect(await texts(LABELS)).toEqual(['Ana', 'Bob']);
    expect(log).toEqual([]);
  });

  it('says what to send when a raw line break stops the call, and shows no example in its place', async () => {
    const { call, texts } = await add('leaderboard');
    await pasted(xml({ rows: ROWS.join('\n') }));
    await call('play');
    expect(await texts(LABELS)).toEqual([]);
    expect(log).toContainEqual(expect.stringContaining('&#10; for a line break'));
  });

  it('come in the theme that was asked for', async () => {
    const frames = [];
    for (const from of [folder, await exportGraphics('casparcg', '--theme', 'eighties')]) {
      const { call } = await add('letters-board', { from });
      await call('play');
      frames.push((await pixelsOf(page)).data);
    }
    expect(frames[0].equals(frames[1])).toBe(false);
  });
});

it('refuses an unknown format or theme, and a folder that is a file', async () => {
  const folder = scratchFolder();
  const run = (...args: string[]) => dcdl(['graphics', 'export', '--out', folder, ...args]);
  const refusal = (cause: RegExp) => ({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
  expect(await run('--format', 'flash')).toEqual(refusal(/ograf, casparcg/));
  expect(await run('--format', 'ograf', '--theme', 'baroque')).toEqual(refusal(/baroque/));
  expect(readdirSync(folder)).toEqual([]);
  writeFileSync(join(folder, 'taken'), '');
  expect(await run('--format', 'ograf', '--out', join(folder, 'taken'))).toEqual(refusal(/a file stands where/));
});
