// The overlay at 1920×1080, against the real server. The game takes as long as a show, unless `--fast` or `--rounds=N`.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { installedPath } from '@dcdl/files';
import { clockOf, timeLeft } from '@dcdl/protocol';
import { dwellBefore } from '@dcdl/rules';
import { hasBrowser, openBrowser, openPage } from '../support/browser.js';
import { dressed } from '../support/overlay.js';
import { nextMove } from '../support/playing.js';
import { startProxy } from '../support/proxy.js';
import { startServer } from '../support/server.js';
import { traceOf } from './frame-trace.js';
import { atOrdinaryPriority } from './ordinary-priority.js';
import { percentile } from './statistics.js';
import { watchStolenTime } from './stolen-time.js';

if (!hasBrowser) throw new Error('this benchmark needs Chromium');
const fast = process.argv.includes('--fast');
const ROUNDS = Number(/--rounds=(\d+)/.exec(process.argv.join())?.[1] ?? Infinity);
/** A whole game's trace would be too large to read, so it is taken in parts of at least this long. */
const PART_MS = 40_000;
/** The simulated contestants think only once the page has had its picture, since they share its processors. */
const SETTLE_MS = 100;
const [browser, server] = await Promise.all([openBrowser(), startServer()]);
const ms = (value) => `${value.toFixed(1)} ms`;
const figures = {};
const report = (figure, measured, target = '') => (figures[figure] = { measured, target });

async function openProgram(origin = server.url, script?, options?) {
  const page = await openPage(browser, null, options);
  if (script) await page.addInitScript(script);
  await page.goto(`${origin}/graphics/program`);
  await dressed(page);
  return page;
}

function waitBefore(game, move) {
  if (fast) return dwellBefore(game, move) / 6;
  const left = clockOf(game)?.state === 'running' ? timeLeft(clockOf(game), Date.now()) - SETTLE_MS : Infinity;
  return Math.min(left, move.type === 'end-clock' ? Infinity : dwellBefore(game, move));
}

/** Stops between two rounds. True once the game is over. */
async function playPart() {
  for (const until = performance.now() + PART_MS; ; await sleep(SETTLE_MS)) {
    const { game } = await server.view();
    if (game.next === 'await-game' || game.round?.number > ROUNDS) return sleep(3000, true);
    const move = nextMove({ game });
    await sleep(waitBefore(game, move) - SETTLE_MS);
    if (game.next === 'next-round' && performance.now() > until) return false;
    await server.send(move);
  }
}

async function wholeGame() {
  const page = await openProgram();
  await atOrdinaryPriority(browser);
  const stolen = watchStolenTime();
  const [frames, tasks] = [[], []];
  for (let started = false, over = false; !over; started = true) {
    const part = await traceOf(browser, page, async () => {
      await (started ? server.send('next') : server.newGame({ rehearsal: true, seed: 'graphics' }));
      await sleep(SETTLE_MS);
      over = await playPart();
    });
    for (const frame of part.frames) frames.push(frame);
    for (const task of part.tasks) tasks.push(task);
  }
  const both = (costs, percent) =>
    `${ms(
      percentile(
        costs.map(({ elapsed }) => elapsed),
        percent,
      ),
    )} (CPU ${ms(
      percentile(
        costs.map(({ cpu }) => cpu),
        percent,
      ),
    )})`;
  report('Frames', String(frames.length));
  report('Script, style and layout a frame, median', both(frames, 50));
  report('Script, style and layout a frame, p99', both(frames, 99), '< 4 ms');
  report('Longest task', both(tasks, 100));
  report('Tasks over 20 ms', `${tasks.filter(({ elapsed }) => elapsed > 20).length} of ${tasks.length}`);
  report('Time stolen by the host meanwhile', stolen());

  console.table(tasks.filter(({ parts }) => parts));

  await sleep(4000);
  const idle = await traceOf(browser, page, () => sleep(4000));
  report('At rest for 4 s: frames, styles, layouts, paints', String(idle.frames.length + idle.renderings), '0');
  report('At rest for 4 s: script, for pings', `CPU ${ms(idle.rest.cpu)}`);
  await page.context().close();
}

/** The page is blank until it draws the picture, so its first contentful paint is that picture. */
async function lateJoin() {
  await server.newGame({ rehearsal: true, seed: 'graphics' });
  for (let { game } = await server.view(); !(game.round?.kind === 'numbers' && game.round.phase === 'scored');) {
    await server.send(nextMove({ game }));
    ({ game } = await server.view());
  }
  const stolen = watchStolenTime();
  const times = [];
  for (let run = 0; run < 9; run++) {
    const page = await openPage(browser, null);
    // The new context has started before, and no script of the benchmark's runs in the page meanwhile.
    await sleep(1000);
    await page.goto(`${server.url}/graphics/program`, { waitUntil: 'commit' });
    await sleep(1000);
    const painted = await page.waitForFunction(
      () => performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
    );
    times.push(await painted.jsonValue());
    await page.locator('[data-part=target]').waitFor();
    await page.context().close();
  }
  report('Navigation to picture, empty cache, median of 9', ms(percentile(times, 50)), '< 300 ms');
  report('Navigation to picture, worst', ms(Math.max(...times)));
  report('Time stolen by the host during those', stolen());
}

/** Runs in the page: notes, on each frame, the true instant at which the ring as drawn would reach zero. */
function watchRing(skew) {
  const [wallClock, request] = [Date.now, requestAnimationFrame];
  Date.now = () => wallClock() + skew;
  window.ends = [];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const at = performance.timeOrigin + performance.now();
      callback(time);
      const hand = document.querySelector('dcdl-stage').shadowRoot.querySelector('[data-state=running] .hand');
      if (hand) window.ends.push({ at, end: at + 30_000 * (1 - parseFloat(hand.style.transform.slice(7)) / 360) });
    });
}

async function twoClocks() {
  await server.newGame({ rehearsal: true });
  for (const command of ['advance', { type: 'enter-letters', letters: 'RURETECERZ' }]) await server.send(command);
  const proxy = await startProxy(server.url, { delay: 10, jitter: 40 });
  const pages = await Promise.all([-300_000, 180_000].map((skew) => openProgram(proxy.url, `(${watchRing})(${skew})`)));
  await sleep(3000);
  await server.send('start-clock');
  await sleep(10_000);
  const [one, other] = await Promise.all(pages.map((page) => page.evaluate(() => window.ends)));
  const endDuring = (ends, from) =>
    percentile(
      ends.filter(({ at }) => at >= from && at < from + 1000).map(({ end }) => end),
      50,
    );
  const seconds = Array.from({ length: 9 }, (_, second) => one[0].at + second * 1000);
  const gaps = seconds.map((from) => Math.abs(endDuring(one, from) - endDuring(other, from)));
  report('Two pages 8 min apart, 10–50 ms each way: worst gap', ms(Math.max(...gaps)), '< 20 ms');
  await Promise.all(pages.map((page) => page.context().close()));
  proxy.close();
}

try {
  const scripts = readdirSync(installedPath('dist/graphics')).filter((file) => file.endsWith('.js'));
  const bytes = scripts.reduce(
    (sum, file) => sum + gzipSync(readFileSync(installedPath('dist/graphics', file))).length,
    0,
  );
  report('Script, gzipped', `${(bytes / 1000).toFixed(1)} kB`, '< 100 kB');
  await wholeGame();
  await lateJoin();
  await twoClocks();
  console.table(figures);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
