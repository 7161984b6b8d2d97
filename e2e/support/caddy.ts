import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { installedPath } from '@dcdl/files';
import { scratchFolder } from '@dcdl/testing';
import { vi } from 'vitest';

export const hasCaddy = Boolean(process.env.DCDL_CADDY);

/** A real Caddy on the configuration that is shipped. It signs for `localhost` itself, and touches no trust store. */
export async function startCaddy(port, publicPort) {
  const folder = scratchFolder();
  const file = join(folder, 'Caddyfile');
  const confined = ['admin off', 'auto_https disable_redirects', 'skip_install_trust', 'default_bind 127.0.0.1'];
  writeFileSync(file, `{\n${confined.join('\n')}\n}\nimport ${installedPath('deploy/Caddyfile')}\n`);
  const env = { HOME: folder, XDG_DATA_HOME: folder, DCDL_DOMAIN: `localhost:${port}`, DCDL_PUBLIC_PORT: publicPort };
  const caddy = spawn(process.env.DCDL_CADDY, ['run', '--config', file], { env, stdio: 'ignore' });
  const authority = join(folder, 'caddy/pki/authorities/local/root.crt');

  const statusOf = (path, headers = {}) =>
    new Promise((resolve, reject) => {
      const options = { ca: readFileSync(authority), family: 4, headers };
      get(`https://localhost:${port}${path}`, options, (reply) => resolve(reply.resume().statusCode)).on(
        'error',
        reject,
      );
    });
  await vi.waitFor(() => statusOf('/api/health'), 60_000);
  return { statusOf, stop: () => caddy.kill('SIGKILL') && once(caddy, 'exit') };
}
