import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GRAPHICS } from '@dcdl/protocol';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { hasBrowser, openBrowser } from './support/browser.js';
import { exportGraphics, HARD_NAME, inkOn, SMALL, textsOf } from './support/exports.js';
import { pixelsOf, SETTLED } from './support/overlay.js';

const SCHEMAS = process.env.DCDL_OGRAF_SCHEMAS;
const OK = { statusCode: 200 };

let folder: string;
beforeAll(async () => void (folder = await exportGraphics('ograf')));

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));
const manifestOf = (graphic: string) => readJson(folder, graphic, `${graphic}.ograf.json`);
const defaultsOf = ({ schema }) =>
  Object.fromEntries(Object.keys(schema.properties).map((name) => [name, schema.properties[name].default]));

it.skipIf(!SCHEMAS)('writes manifests that pass the EBU’s schemas', () => {
  const files = readdirSync(SCHEMAS!, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.json'));
  const ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    schemas: files.map((file) => readJson(SCHEMAS!, file)),
  });
  for (const manifest of GRAPHICS.map(manifestOf)) {
    expect(ajv.validate(manifest.$schema, manifest), `${manifest.id}: ${ajv.errorsText()}`).toBe(true);
    expect(ajv.validate(manifest.schema, defaultsOf(manifest)), `${manifest.id}: ${ajv.errorsText()}`).toBe(true);
    expect(ajv.validate(manifest.$schema, { ...manifest, stepCount: 'two' })).toBe(false);
  }
});

it('gives each look ids of its own, and the default look the plain ones', async () => {
  const looks = [
    ['--theme', 'eighties'],
    ['--layout', 'full'],
  ];
  const folders = [folder, ...(await Promise.all(looks.map((look) => exportGraphics('ograf', ...look))))];
  const manifests = GRAPHICS.flatMap((graphic) =>
    folders.map((from) => readJson(from, graphic, `${graphic}.ograf.json`)),
  );
  for (const key of ['id', 'name']) expect(new Set(manifests.map((each) => each[key])).size).toBe(manifests.length);
  expect(manifests.map(({ id }) => id).filter((id) => id.startsWith('dcdl-clock'))).toEqual([
    'dcdl-clock',
    'dcdl-clock.eighties.lower',
    'dcdl-clock.modern.full',
  ]);
});

describe.skipIf(!hasBrowser)('OGraf packages', () => {
  let browser;
  beforeAll(async () => void (browser = await openBrowser()));
  afterAll(() => browser?.close());

  /** A renderer: it serves the packages alone, and registers each class under its manifest's id. */
  async function renderer() {
    const page = await browser.newPage({ viewport: SMALL });
    onTestFinished(() => page.close());
    await page.route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: '<!doctype html><body>' });
      return route.fulfill({ contentType: 'text/javascript', path: join(folder, pathname) });
    });
    await page.goto('http://renderer.test/');

    async function add(graphic: string, renderType: string, data?: object) {
      const { id, main } = manifestOf(graphic);
      const element = await page.evaluateHandle(`import('/${graphic}/${main}').then((module) => {
        customElements.define('${id}', module.default);
        return document.body.appendChild(document.createElement('${id}'));
      })`);
      const call = (method: string, params: object = {}) =>
        element.evaluate((target, [name, given]) => target[name](given), [method, params]);
      expect(await call('load', { data, renderType, renderCharacteristics: {} })).toEqual(OK);
      return call;
    }
    return { page, add, texts: (selector: string) => textsOf(page, selector) };
  }

  it('all play on one page, with their defaults, through every step to the end', async () => {
    const { page, add } = await renderer();
    for (const graphic of GRAPHICS) {
      const manifest = manifestOf(graphic);
      const call = await add(graphic, 'realtime', defaultsOf(manifest));
      expect(await inkOn(page), graphic).toBe(0);
      for (let step = 0; step < manifest.stepCount; step++) {
        expect(await call('playAction', { skipAnimation: true })).toEqual({ ...OK, currentStep: step });
        expect(await inkOn(page), graphic).toBeGreaterThan(500);
      }
      expect(await call('playAction', { skipAnimation: true })).toEqual({ ...OK, currentStep: undefined });
    }
    expect(await inkOn(page)).toBe(0);
  });

  it('answers every action within 2 s of the page’s time, and lets a long movement go on', async () => {
    const { page, add } = await renderer();
    // The page's time moves only when a timer is set, and straight to its end.
    await page.evaluate(`
      let time = 0;
      performance.now = () => time;
      window.setTimeout = (callback, delay) => { time += delay; queueMicrotask(callback); };
    `);
    const now = () => page.evaluate(() => performance.now());
    const stillMoving: string[] = [];
    for (const graphic of GRAPHICS) {
      const manifest = manifestOf(graphic);
      const call = await add(graphic, 'realtime');
      const steps = Array<string>(manifest.stepCount).fill('playAction');
      for (const action of ['updateAction', ...steps, 'updateAction', 'stopAction']) {
        const start = await now();
        expect(await call(action, { data: defaultsOf(manifest) })).toMatchObject(OK);
        expect((await now()) - start, `${graphic}: ${action}`).toBeLessThan(2000);
        const settledAt = await page.locator('dcdl-stage').evaluate((stage) => stage.settledAt());
        if (settledAt > (await now())) stillMoving.push(`${graphic}: ${action}`);
        await page.evaluate(`new Promise((resolve) => setTimeout(resolve, ${SETTLED}))`);
      }
      await call('dispose');
    }
    expect(stillMoving).toContain('opening-title: playAction');
    // A renderer may dispose of a graphic as soon as it has stopped.
    expect(stillMoving.filter((each) => each.endsWith('stopAction'))).toEqual([]);
  });

  it('plays in real time, with partial updates and calls that overlap', async () => {
    const { page, add, texts } = await renderer();
    const call = await add('score-bug', 'realtime', { nameA: HARD_NAME, scoreA: 3, scoreB: 0 });
    await Promise.all([call('playAction'), call('updateAction', { data: { scoreB: 18 } })]);
    expect(await texts('[data-name="a"]')).toEqual([HARD_NAME]);
    expect(await texts('[data-score]')).toEqual(['3', '18']);
    expect(await call('stopAction')).toEqual(OK);
    expect(await inkOn(page)).toBe(0);
    await call('playAction', { goto: 0, skipAnimation: true });
    expect(await call('dispose')).toEqual(OK);
    expect(await inkOn(page)).toBe(0);
  });

  it('draws the same frame for an instant, whichever way it is reached', async () => {
    const { page, add, texts } = await renderer();
    const call = await add('letters-board', 'non-realtime', { letters: 'RURETECERZ' });
    const schedule = [
      { timestamp: 1000, action: { type: 'playAction', params: {} } },
      { timestamp: 9000, action: { type: 'stopAction', params: {} } },
      { timestamp: 5000, action: { type: 'updateAction', params: { data: { letters: 'ABCDEFGHIJ' } } } },
    ];
    expect(await call('setActionsSchedule', { schedule })).toEqual(OK);
    const frames = async (instants: number[]) => {
      const drawn = {};
      for (const timestamp of instants) {
        await call('goToTime', { timestamp });
        drawn[timestamp] = (await pixelsOf(page)).data;
      }
      return drawn;
    };
    const forwards = await frames([0, 1300, 1900, 4900, 5300, 8900, 9100, SETTLED]);
    const shuffled = await frames([9100, 1300, SETTLED, 8900, 5300, 0, 1900, 4900]);
    // The browser may round an edge the other way, according to what it drew before.
    const differ = (one: Buffer, other: Buffer) => one.some((value, index) => Math.abs(value - other[index]) > 2);
    expect(Object.keys(forwards).filter((instant) => differ(forwards[instant], shuffled[instant]))).toEqual([]);
    const inOrder = Object.values<Buffer>(forwards);
    expect(inOrder.slice(1).map((frame, index) => differ(frame, inOrder[index]))).not.toContain(false);
    expect(differ(forwards[0], forwards[SETTLED])).toBe(false);
    expect((await texts('[data-part="tile"]')).join('')).toBe('RURETECERZ');

    await call('setActionsSchedule', { schedule: [] });
    expect(await inkOn(page)).toBe(0);
  });

  it('runs a clock from an action called between two seeks', async () => {
    const { add, texts } = await renderer();
    const call = await add('clock', 'non-realtime', { seconds: 30 });
    await call('goToTime', { timestamp: 2000 });
    expect(await call('playAction')).toEqual({ ...OK, currentStep: 0 });
    await call('goToTime', { timestamp: 12_500 });
    expect(await texts('[data-part="seconds"]')).toEqual(['20']);
  });

  it('answers 400 with the cause, and keeps what is on air', async () => {
    const { add, texts } = await renderer();
    const call = await add('calculation', 'realtime', { tiles: [8, 4, 9], calculationA: '8 x 9 = 72' });
    await call('playAction', { skipAnimation: true });
    const refusal = (cause: RegExp) => ({ statusCode: 400, statusMessage: expect.stringMatching(cause) });
    const params = { data: { calculationA: '8 x 9 = 73' } };
    expect(await call('updateAction', params)).toEqual(refusal(/calculationA does not hold/));
    const schedule = [{ timestamp: 0, action: { type: 'updateAction', params } }];
    expect(await call('setActionsSchedule', { schedule })).toEqual(refusal(/calculationA/));
    expect(await call('customAction', { id: 'dance', payload: null })).toEqual(refusal(/no custom actions/));
    expect(await texts('[data-part="result"]')).toEqual([expect.stringMatching(/^72\b/)]);
  });
});
