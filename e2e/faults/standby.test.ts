import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { sql } from '@dcdl/testing';
import { afterEach, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { hasBrowser, openBrowser, openPage } from '../support/browser.js';
import { nextMove, playMoves, startClock } from '../support/playing.js';
import { hasPostgres, until } from '../support/server.js';
import { dutyOf, startPair } from './pair.js';

describe.skipIf(!hasPostgres)('two servers on one PostgreSQL', () => {
  let pair;
  beforeEach(async () => (pair = await startPair()));
  afterEach(() => pair.stop());

  it('let either be killed, with nothing lost', async () => {
    const { servers, desk, overlay, movedTo } = pair;
    expect(await Promise.all(servers.map(dutyOf))).toEqual(['active', 'standby']);
    await expect(servers[1].send('follow')).rejects.toMatchObject({ status: 503, refusal: { reason: 'standby' } });

    for (const [active, standby] of [servers, [...servers].reverse()]) {
      await playMoves(active, 15);
      const { game } = await active.view();
      await until(desk, ({ view }) => view.game?.revision === game.revision);
      const inFlight = desk.send(nextMove(desk.view));
      await active.kill();
      await movedTo(standby);
      expect(await inFlight).toMatchObject({ ok: true, on: { revision: game.revision + 1 } });
      await until(overlay, ({ picture }) => picture.game.revision === game.revision + 1);
      await active.start();
      expect(await dutyOf(active)).toBe('standby');
    }
  });

  it('give each cue once, from whichever is active', async () => {
    const [active, standby] = pair.servers;
    const heard = [];
    const mixer = createServer((request, response) => response.end(void heard.push(request.url)));
    await once(mixer.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => mixer.close().closeAllConnections());
    await active.api.put(`/api/studios/main/cues/${randomUUID()}`, {
      name: 'Mixer',
      kind: 'url',
      address: `http://127.0.0.1:${mixer.address().port}`,
      cues: { 'round-opened': '/opened', 'clock-started': '/started', gong: '/gong' },
    });

    await startClock(active, 600);
    await expect.poll(() => heard).toEqual(['/opened', '/started']);
    await active.kill();
    await pair.movedTo(standby);
    await standby.send('end-clock');
    await expect.poll(() => heard).toEqual(['/opened', '/started', '/gong']);
  });

  it.skipIf(process.platform === 'win32')(
    'replace one that freezes, which can write nothing when it wakes',
    async () => {
      const {
        servers: [frozen, standby],
        movedTo,
        databaseUrl,
      } = pair;
      const game = await startClock(frozen, 600);
      const [{ name }] = await sql(databaseUrl, 'SELECT name FROM writer');
      frozen.process.kill('SIGSTOP');
      const late = frozen.api.post('/api/studios/main/commands', {
        id: randomUUID(),
        on: { game: game.id, revision: game.revision },
        command: { type: 'redraw' },
      });
      await movedTo(standby);
      frozen.process.kill('SIGCONT');

      await expect(late).rejects.toMatchObject({ status: 503 });
      await expect.poll(() => dutyOf(frozen)).toBe('standby');
      expect((await standby.view()).game).toEqual(game);
      const asReplaced = sql(
        `${databaseUrl}?application_name=${name}`,
        `INSERT INTO game_events VALUES ($1, 99, $1, now(), 'operator', '', '[]')`,
        [game.id],
      );
      await expect(asReplaced).rejects.toThrow(/another server has taken over/);
    },
  );

  it.skipIf(!hasBrowser)('keep a console in a browser at work, though it was given one address', async () => {
    const [active, standby] = pair.servers;
    const browser = await openBrowser();
    onTestFinished(() => browser.close());
    await active.newGame();
    const page = await openPage(browser, `${active.url}/console#key=${active.key}`);
    await page.getByText('Begin the game').first().waitFor();

    await active.kill();
    await pair.movedTo(standby);
    await until(pair.desk, ({ status }) =>
      status.connected.some(({ screen, chromium }) => screen === 'console' && chromium),
    );
    await page.keyboard.press('Space');
    await until(pair.overlay, ({ picture }) => picture.game.stage === 'round');
    expect(
      await page.evaluate(
        ([url, key]) =>
          fetch(`${url}/api/whoami`, { headers: { authorization: `Bearer ${key}` } }).then(({ status }) => status),
        [standby.url, active.key],
      ),
    ).toBe(200);
    expect(page.problems).toEqual([]);
  });
});
