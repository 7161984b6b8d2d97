import { dcdl } from '@dcdl/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasObs, startRealObs } from './support/real-obs.js';

describe.skipIf(!hasObs)('dcdl obs with Debian’s OBS', () => {
  let obs;
  beforeAll(async () => (obs = await startRealObs()));
  afterAll(() => obs?.stop());

  const run = (password) => dcdl(['obs', '--obs', obs.address, '--password', password]);

  it('connects, and explains that this build has no browser source', async () => {
    await expect
      .poll(() => run(obs.password), { timeout: 60_000, interval: 500 })
      .toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/^dcdl: This build of OBS \d\S+ has no browser source.*\n$/),
      });
  });

  it('says that a wrong password is wrong', async () => {
    await expect
      .poll(() => run('wrong'), { timeout: 60_000, interval: 500 })
      .toMatchObject({ status: 2, stderr: expect.stringMatching(/^dcdl: OBS refused the password.*\n$/) });
  });
});
