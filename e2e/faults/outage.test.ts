import { execFileSync } from 'node:child_process';
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@dcdl/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { freePort, startPostgres } from '../../scripts/postgres.mjs';
import { hasBrowser, openBrowser, openPage } from '../support/browser.js';
import { finalLog, nextMove, playMoves } from '../support/playing.js';
import { DATABASES, startServer, until } from '../support/server.js';

const POSTGRES_BIN = process.env.DCDL_POSTGRES_BIN;

async function serverOn(options) {
  const server = await startServer(options);
  onTestFinished(() => server.stop());
  await playMoves(server, 12);
  return { server, desk: await server.connect('console'), overlay: await server.connect('program') };
}

async function ownPostgres(folder = scratchFolder()) {
  const postgres = startPostgres(POSTGRES_BIN, await freePort(), folder);
  onTestFinished(() => postgres.remove());
  return postgres;
}

/** The same process takes commands again, and the log, the view and the archive agree. */
async function expectWorkToResume({ server, desk, overlay }) {
  await expect
    .poll(async () => (await desk.send(nextMove(desk.view))).ok, { timeout: 90_000, interval: 250 })
    .toBe(true);
  await until(desk, ({ status }) => status.trouble === null);
  await playMoves(server, 12);
  const log = await finalLog(server);
  const { game } = await server.view();
  expect(log).toHaveLength(game.revision);
  expect((await server.api.get(`/api/archive/games/${game.id}`)).total).toEqual(game.total);
  await until(overlay, ({ picture }) => picture.game.revision === game.revision);
  expect(server.output.match(/is ready/g)).toHaveLength(1);
}

describe.skipIf(!POSTGRES_BIN || !hasBrowser)('when the database goes away', () => {
  it('the overlay holds, the console says why, commands are refused, and work resumes when it is back', async () => {
    const postgres = await ownPostgres();
    const studio = await serverOn({ databaseUrl: postgres.url });
    const { server, desk, overlay } = studio;
    const browser = await openBrowser();
    onTestFinished(() => browser.close());
    const page = await openPage(browser, `${server.url}/console#key=${server.key}`);
    const { picture } = overlay;

    postgres.stop();
    await page.getByText(/the database does not answer/i).waitFor();
    expect(await desk.send(nextMove(desk.view))).toMatchObject({ ok: false, reason: 'database-unreachable' });
    await expect(server.api.get('/api/ready')).rejects.toMatchObject({ status: 503 });
    expect([overlay.link, overlay.picture, (await server.connect('program')).picture]).toEqual([
      'open',
      picture,
      picture,
    ]);

    postgres.start();
    await expectWorkToResume(studio);
    await page.getByText(/the database does not answer/i).waitFor({ state: 'hidden' });
  });
});

describe.skipIf(!process.env.DCDL_MOUNT).each(DATABASES)('when the disk of the %s database fills', (database) => {
  it('commands are refused whole, and work resumes once there is room', async () => {
    const disk = scratchFolder();
    execFileSync(process.env.DCDL_MOUNT, ['-t', 'tmpfs', '-o', 'size=128m', 'tmpfs', disk]);
    onTestFinished(() => execFileSync('umount', ['--lazy', disk]));
    const studio = await serverOn(
      database === 'server' ? { databaseUrl: (await ownPostgres(disk)).url } : { database, dataFolder: disk },
    );
    const { server, desk, overlay } = studio;

    const filler = join(disk, 'filler');
    expect(() => appendFileSync(filler, Buffer.alloc(128 * 1024 * 1024))).toThrow(/ENOSPC/);
    let before, refusal;
    for (let move = 0; move < 2000 && !refusal; move++) {
      before = await server.view();
      await server.send(nextMove(before)).catch((error) => (refusal = error.refusal));
    }
    expect(refusal.reason).toBe('disk-full');
    expect(await until(desk, ({ status }) => status.trouble?.reason)).toBe('disk-full');
    expect([(await server.view()).game, overlay.picture.game.revision]).toEqual([before.game, before.game.revision]);

    if (database === 'embedded') {
      // It has looked at the disk since, and still gives the true reason, to reads as to writes.
      await expect.poll(() => server.output).toContain('ENOSPC');
      for (const ask of [
        () => server.send('hold'),
        () => server.api.get('/api/archive/games'),
        () => server.api.post('/api/studios', { id: 'second', name: 'Second' }),
      ])
        await expect(ask()).rejects.toMatchObject({ status: 503, refusal: { reason: 'disk-full' } });
      expect(server.output).not.toContain('Aborted');
    }

    rmSync(filler);
    await expectWorkToResume(studio);
  });
});
