// Memory over many games in a row: the server's resident size, and an overlay's heap and nodes after a collection.
import { CHOSEN_DATABASES } from '@dcdl/testing';
import { hasBrowser, openBrowser, openPage } from '../support/browser.js';
import { nextMove } from '../support/playing.js';
import { startServer } from '../support/server.js';

const GAMES = Number(process.argv.find((flag) => flag.startsWith('--games='))?.slice('--games='.length) ?? 500);
const READINGS = 5;
/** Several consoles take turns, to stay within the limit on each one's rate. */
const CONSOLES = 5;

const megabytes = (bytes) => Number((bytes / 1e6).toFixed(1));

async function overlayGauge(server) {
  const browser = await openBrowser();
  const page = await openPage(browser, `${server.url}/graphics/program`, { viewport: { width: 320, height: 180 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const read = async () => {
    await session.send('HeapProfiler.collectGarbage');
    const metrics = Object.fromEntries(
      (await session.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]),
    );
    return `, overlay ${megabytes(metrics.JSHeapUsedSize)} MB and ${metrics.Nodes} nodes`;
  };
  return { read, close: () => browser.close() };
}

for (const database of CHOSEN_DATABASES) {
  const server = await startServer({ database });
  // The overlay is the same whatever the database.
  const overlay = hasBrowser && database === CHOSEN_DATABASES.at(-1) ? await overlayGauge(server) : null;
  const desks = await Promise.all(Array.from({ length: CONSOLES }, () => server.connect('console')));
  console.log(`The ${database} database`);

  for (let games = 0, turn = 0, { view } = desks[0]; games < GAMES; turn++) {
    const desk = desks[turn % CONSOLES];
    const outcome = await desk.send(
      nextMove(view),
      view.game ? { game: view.game.id, revision: view.game.revision } : undefined,
    );
    view = outcome.ok ? desk.view : await server.view();
    if (!outcome.ok || view.game.next !== 'await-game' || ++games % Math.ceil(GAMES / READINGS) !== 0) continue;
    const metrics = await (await server.api.request('GET', '/api/metrics')).text();
    const resident = megabytes(/^process_resident_memory_bytes (\d+)/m.exec(metrics)[1]);
    console.log(`  after ${games} games: server ${resident} MB${(await overlay?.read()) ?? ''}`);
  }
  await overlay?.close();
  await server.stop();
}
