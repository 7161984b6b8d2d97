import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { DCDL, scratchFolder } from '@dcdl/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const OBS = process.env.DCDL_OBS;
const PASSWORD = 'le compte est bon';
const PORT = 4466;

const SETTINGS = `[General]
FirstRun=true

[OBSWebSocket]
FirstLoad=false
ServerEnabled=true
ServerPort=${PORT}
AuthRequired=true
ServerPassword=${PASSWORD}
`;

describe.skipIf(!OBS)('dcdl obs with Debian’s OBS, on a network of its own that has only loopback', () => {
  let obs: ReturnType<typeof spawn>;

  async function run(password: string) {
    const inside = ['--target', String(obs.pid), '--user', '--net', '--preserve-credentials'];
    const args = ['obs', '--obs', `127.0.0.1:${PORT}`, '--password', password];
    const child = spawn('nsenter', [...inside, process.execPath, DCDL, ...args]);
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    return { status, stderr };
  }

  beforeAll(async () => {
    const home = scratchFolder();
    mkdirSync(join(home, 'obs-studio'));
    writeFileSync(join(home, 'obs-studio', 'global.ini'), SETTINGS);
    // Everything in the process namespace ends with `unshare`.
    const namespaces = ['--map-root-user', '--net', '--pid', '--fork', '--kill-child'];
    const script = 'ip link set lo up && xvfb-run --auto-servernum "$0" --multi';
    obs = spawn('unshare', [...namespaces, 'sh', '-c', script, OBS!], {
      env: { PATH: `${process.env.PATH}:/usr/sbin`, HOME: home, XDG_CONFIG_HOME: home, TMPDIR: home },
    });
    let log = '';
    await new Promise<void>((resolve, reject) => {
      const read = (chunk: Buffer) => /Switched to scene/.test((log += chunk)) && resolve();
      obs.stdout!.on('data', read);
      obs.stderr!.on('data', read);
      obs.on('error', reject).on('close', () => reject(new Error(`OBS did not start:\n${log}`)));
    });
  });

  afterAll(() => void obs.kill('SIGKILL'));

  it('connects, and explains that this build has no browser source', async () => {
    await expect
      .poll(() => run(PASSWORD), { timeout: 60_000, interval: 500 })
      .toEqual({
        status: 2,
        stderr: expect.stringMatching(/^dcdl: This build of OBS \d\S+ has no browser source.*\n$/),
      });
  });

  it('says that a wrong password is wrong', async () => {
    await expect
      .poll(() => run('wrong'), { timeout: 60_000, interval: 500 })
      .toEqual({ status: 2, stderr: expect.stringMatching(/^dcdl: OBS refused the password.*\n$/) });
  });
});
