import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { scratchFolder } from '@dcdl/testing';

export const hasObs = Boolean(process.env.DCDL_OBS);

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

const RELAY = `const obs = net.connect(${PORT}, '127.0.0.1').on('error', () => {}).on('close', () => process.exit());
  process.stdin.pipe(obs).pipe(process.stdout)`;

/** Debian's OBS, on a network of its own that has only loopback. `address` is a port of ours that leads to it. */
export async function startRealObs() {
  const home = scratchFolder();
  mkdirSync(join(home, 'obs-studio'));
  writeFileSync(join(home, 'obs-studio', 'global.ini'), SETTINGS);
  // Everything in the process namespace ends with `unshare`.
  const namespaces = ['--map-root-user', '--net', '--pid', '--fork', '--kill-child'];
  const script = 'ip link set lo up && xvfb-run --auto-servernum "$0" --multi';
  const obs = spawn('unshare', [...namespaces, 'sh', '-c', script, process.env.DCDL_OBS], {
    env: { PATH: `${process.env.PATH}:/usr/sbin`, HOME: home, XDG_CONFIG_HOME: home, TMPDIR: home },
  });
  let log = '';
  await new Promise((resolve, reject) => {
    const read = (chunk) => /Switched to scene/.test((log += chunk)) && resolve(null);
    obs.stdout.on('data', read);
    obs.stderr.on('data', read);
    obs.on('error', reject).on('close', () => reject(new Error(`OBS did not start:\n${log}`)));
  });

  const door = createServer((socket) => {
    const inside = ['--target', String(obs.pid), '--user', '--net', '--preserve-credentials'];
    const relay = spawn('nsenter', [...inside, process.execPath, '--eval', RELAY]);
    relay.stdin.on('error', () => socket.destroy());
    socket.on('error', () => relay.kill()).pipe(relay.stdin);
    relay.stdout.pipe(socket);
  });
  await once(door.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `127.0.0.1:${door.address().port}`,
    password: PASSWORD,
    stop() {
      door.close();
      obs.kill('SIGKILL');
    },
  };
}
