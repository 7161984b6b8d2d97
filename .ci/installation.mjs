// Installs the product outside the checkout, from `npm pack` and from a git URL, and rehearses a game with each.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../scripts/workspace.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'dcdl-installation-'));
const env = { ...process.env, DATABASE_URL: '', DCDL_KEY: 'installation-check' };
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

async function check(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--loglevel=error', '--no-audit', '--no-fund', source);
  const program = join(folder, 'node_modules/.bin/dcdl');
  const dcdl = (...args) => JSON.parse(run(folder, program, ...args, '--json'));
  assert.ok(dcdl('letters', 'RURETECERZ').words.includes('recruter'));

  const server = spawn(program, ['serve', '--port', '0'], { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [url] = /http:[^/]*\/\/[^/]+/.exec(
      (await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]))[0],
    );
    for (const page of ['/console', '/graphics/program', '/podium', '/play']) {
      const [, script] = /src="(\/assets\/[^"]+\.js)"/.exec(await (await fetch(url + page)).text());
      assert.equal((await fetch(url + script)).status, 200);
    }
    assert.equal((await fetch(`${url}/api/themes/modern`)).status, 200);
    assert.equal(dcdl('rehearse', '--url', url, '--fast').rounds, 16);
    assert.equal(dcdl('rehearse', '--url', url, '--fast', '--format', 'club').rounds, 12);
    run(folder, program, 'graphics', 'export', '--format', 'ograf', '--out', 'ograf');
    console.log(`Installed from ${name}: pages, dictionary, export and rehearsals work.`);
  } finally {
    if (server.kill()) await once(server, 'exit');
  }
}

try {
  const packed = run(root, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim().split('\n').at(-1);
  await check('a package', join(scratch, packed));
  await check('a git URL', `git+${pathToFileURL(root)}#${run(root, 'git', 'rev-parse', 'HEAD').trim()}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
