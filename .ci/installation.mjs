// Installs the product outside the checkout, from `npm pack` and from a git URL, and rehearses a game with each.
// Each must also open what release 0.1.0 wrote: its backup, and its data folder.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { root } from '../scripts/workspace.mjs';

const RELEASED_COMMIT = '4eab915bf9947d12be2fcdadd16d0a61ab0846d8';
const RELEASED = join(root, 'e2e/released/0.1.0');
const RELEASED_BACKUP = join(RELEASED, 'backup.dcdl.gz');

const scratch = mkdtempSync(join(tmpdir(), 'dcdl-installation-'));
const env = { ...process.env, DATABASE_URL: '', DCDL_KEY: 'installation-check' };
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

const gitUrl = (commit) => `git+${pathToFileURL(root)}#${commit}`;

function install(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--loglevel=error', '--no-audit', '--no-fund', source);
  const program = join(folder, 'node_modules/.bin/dcdl');
  return { folder, program, dcdl: (...args) => JSON.parse(run(folder, program, ...args, '--json')) };
}

async function serving({ folder, program }, data, work) {
  const options = { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] };
  const server = spawn(program, ['serve', '--port', '0', '--data', data, '--log-level', 'warn'], options);
  try {
    const [url] = /http:[^/]*\/\/[^/]+/.exec(
      (await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]))[0],
    );
    await work(url);
  } finally {
    if (server.kill()) await once(server, 'exit');
  }
}

/** A data folder as the released commit itself writes it; or null in a clone that lacks that commit. */
function releasedFolder() {
  if (spawnSync('git', ['cat-file', '-e', RELEASED_COMMIT], { cwd: root }).status !== 0) {
    console.warn(`SKIPPED: opening the folder of commit ${RELEASED_COMMIT}. Run git fetch --unshallow.`);
    return null;
  }
  const data = join(scratch, 'released-data');
  install('the release', gitUrl(RELEASED_COMMIT)).dcdl('restore', RELEASED_BACKUP, '--data', data);
  return data;
}

/** A later release may say more, but never less or otherwise. */
function assertIncludes(actual, expected, path) {
  if (typeof expected !== 'object' || expected === null) return assert.equal(actual, expected, path);
  if (Array.isArray(expected)) assert.equal(actual?.length, expected.length, path);
  for (const [key, value] of Object.entries(expected)) assertIncludes(actual?.[key], value, `${path}.${key}`);
}

async function assertReleasedAnswers(url) {
  const answers = JSON.parse(gunzipSync(readFileSync(join(RELEASED, 'answers.json.gz'))));
  for (const [path, answer] of Object.entries(answers)) {
    const response = await fetch(url + path, { headers: { authorization: `Bearer ${env.DCDL_KEY}` } });
    assertIncludes(await response.json(), answer, path);
  }
}

async function check(name, source, released) {
  const installed = install(name, source);
  const { folder, program, dcdl } = installed;
  assert.ok(dcdl('letters', 'RURETECERZ').words.includes('recruter'));

  await serving(installed, 'dcdl-data', async (url) => {
    for (const page of ['/console', '/graphics/program', '/podium', '/play']) {
      const [, script] = /src="(\/assets\/[^"]+\.js)"/.exec(await (await fetch(url + page)).text());
      assert.equal((await fetch(url + script)).status, 200);
    }
    assert.equal((await fetch(`${url}/api/themes/modern`)).status, 200);
    assert.equal(dcdl('rehearse', '--url', url, '--fast').rounds, 16);
    assert.equal(dcdl('rehearse', '--url', url, '--fast', '--format', 'club').rounds, 12);
    run(folder, program, 'graphics', 'export', '--format', 'ograf', '--out', 'ograf');
  });
  console.log(`Installed from ${name}: pages, dictionary, export and rehearsals work.`);

  dcdl('restore', RELEASED_BACKUP, '--data', 'restored');
  await serving(installed, 'restored', assertReleasedAnswers);
  console.log(`Installed from ${name}: the released backup opens whole.`);
  if (!released) return;
  cpSync(released, join(folder, 'upgraded'), { recursive: true });
  await serving(installed, 'upgraded', assertReleasedAnswers);
  console.log(`Installed from ${name}: the released data folder opens whole.`);
}

try {
  const released = releasedFolder();
  const packed = run(root, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim().split('\n').at(-1);
  await check('a package', join(scratch, packed), released);
  await check('a git URL', gitUrl(run(root, 'git', 'rev-parse', 'HEAD').trim()), released);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
