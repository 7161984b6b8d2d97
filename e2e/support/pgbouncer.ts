import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, sql } from '@dcdl/testing';
import { expect, onTestFinished } from 'vitest';
import { freePort } from '../../scripts/postgres.mjs';

export const hasPgBouncer = Boolean(process.env.DCDL_PGBOUNCER);

/** Puts a real PgBouncer before a database until the end of the test, and gives the URL that goes through it. */
export async function behindPgBouncer(databaseUrl: string, ...settings: string[]): Promise<string> {
  const [folder, url, port] = [scratchFolder(), new URL(databaseUrl), await freePort()];
  chmodSync(folder, 0o755);
  const file = join(folder, 'pgbouncer.ini');
  const target = `* = host=${url.hostname} port=${url.port} user=${url.username}`;
  const own = ['listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir =', 'auth_type = any'];
  writeFileSync(file, ['[databases]', target, '[pgbouncer]', ...own, ...settings, ''].join('\n'));
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  const pooler = spawn(process.env.DCDL_PGBOUNCER, [...user, file], { stdio: 'ignore' });
  const ended = once(pooler, 'exit');
  onTestFinished(async () => void (pooler.kill('SIGKILL'), await ended));
  url.port = String(port);
  await expect.poll(() => sql(url.href, 'SELECT 1')).toHaveLength(1);
  return url.href;
}
