import { timeLeft } from '@dcdl/protocol';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { playMoves, startClock } from '../support/playing.js';
import { startServer, until } from '../support/server.js';
import { behindProxy, slowOverlay } from './links.js';

const ONE_POINT = { type: 'correct-score', points: { a: 1, b: 0 }, reason: 'test' };

describe('a connection', () => {
  let server;
  beforeAll(async () => (server = await startServer()));
  afterAll(() => server.stop());

  it.each(['cut', 'stall'])('that suffers a %s is noticed at both ends, and catches up by itself', async (fault) => {
    await server.newGame();
    const { proxy, page, desk, pageNotices, serverNotices } = await behindProxy(server, fault);
    onTestFinished(proxy.close);
    const noticed = Promise.all([pageNotices(), serverNotices()]);
    proxy[fault]();
    expect(await desk.send(ONE_POINT)).toMatchObject({ ok: true });
    await noticed;
    await until(page, ({ link, view }) => link === 'open' && view.game.total.a === 1);
  });

  it('sends a command again when its reply was lost, and it counts once', async () => {
    await server.newGame();
    const { proxy, page, desk } = await behindProxy(server, 'forgetful');
    onTestFinished(proxy.close);
    proxy.losesReplies = true;
    const outcome = page.send(ONE_POINT);
    await until(desk, ({ view }) => view.game.total.a === 1);
    proxy.cut();
    proxy.losesReplies = false;
    expect(await outcome).toMatchObject({ ok: true, repeated: true });
    expect((await server.view()).game.total.a).toBe(1);
  });

  it('that cannot keep up is dropped, while the others get every picture', async () => {
    await server.newGame();
    const overlay = await server.connect('program');
    const revisions = new Set();
    overlay.subscribe(() => revisions.add(overlay.picture.game.revision));
    const { dropped } = await slowOverlay(server, await server.connect('console'));
    await Promise.all([playMoves(server, 40), dropped]);
    await until(overlay, ({ picture }) => picture.game.revision === 41);
    expect(revisions.size).toBe(40);
  });
});

describe.skipIf(process.platform === 'win32')('when the wall clock steps an hour on during a round', () => {
  it('the round’s clock does not', async () => {
    const server = await startServer({
      env: { NODE_OPTIONS: `--import=${new URL('./stepping-clock.mjs', import.meta.url)}` },
    });
    onTestFinished(() => server.stop());
    const { clock } = (await startClock(server, 600)).round;
    server.process.kill('SIGUSR2');
    await expect.poll(() => server.output).toContain('the wall clock stepped');

    const overlay = await server.connect('program');
    expect(timeLeft(overlay.picture.game.round.clock, overlay.clock.now())).toBeGreaterThan(0);
    await server.send('pause-clock');
    const { left } = (await server.view()).game.round.clock;
    expect(left).toBeGreaterThanOrEqual(clock.startedAt + clock.length - Date.now() - 1000);
  });
});
