import { describe, expect, it, onTestFinished } from 'vitest';
import { finalLog, startClock } from '../support/playing.js';
import { DATABASES, startServer, until } from '../support/server.js';
import { killRun } from './kill-run.js';

describe.each(DATABASES)('kill -9 on the %s database', (database) => {
  it('loses no acknowledged command and applies none twice', async () => {
    const { commands, ready } = await killRun({ database, kills: 6, seed: 1 });
    expect(ready).toHaveLength(6);
    expect(commands).toBeGreaterThan(0);
  });

  it('leaves a running clock on its original deadline', async () => {
    const server = await startServer({ database });
    onTestFinished(() => server.stop());
    const overlay = await server.connect('program');
    const { clock } = (await startClock(server, 8)).round;
    await server.kill();
    await server.start();
    await until(overlay, ({ picture }) => picture.game?.round.phase === 'claiming');

    const clocks = (await finalLog(server)).filter(({ events }) => events[0].clock);
    expect(clocks.map(({ events }) => events[0].clock)).toEqual([clock, { state: 'over', length: 8000, left: 0 }]);
    expect(clocks[1].at).toBeGreaterThanOrEqual(clock.startedAt + 8000);
  });
});
