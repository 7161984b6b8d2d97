// Finds the outside programs that tests and benchmarks use, and runs a throwaway PostgreSQL for them.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { freePort, startPostgres } from './postgres.mjs';
import { root } from './workspace.mjs';

const isRoot = process.getuid?.() === 0;

const debianPostgres = () => {
  const versions = '/usr/lib/postgresql';
  return existsSync(versions) ? readdirSync(versions).map((version) => join(versions, version, 'bin')) : [];
};

const BROWSER_FOLDERS = [
  '/Applications/Google Chrome.app/Contents/MacOS',
  'C:\\Program Files\\Google\\Chrome\\Application',
];

const PROGRAMS = [
  {
    variable: 'DCDL_CHROMIUM',
    debian: 'chromium-headless-shell',
    neededBy: 'every browser test',
    find: () =>
      onPath(
        ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'Google Chrome', 'chrome'],
        BROWSER_FOLDERS,
      ),
  },
  {
    variable: 'DCDL_POSTGRES_BIN',
    debian: 'postgresql',
    neededBy: 'every test on a PostgreSQL server',
    find: () => {
      const initdb = onPath(['initdb'], debianPostgres());
      return initdb && dirname(initdb);
    },
  },
  {
    variable: 'DCDL_FFMPEG',
    debian: 'ffmpeg',
    neededBy: 'the tests of video rendering',
    find: () => onPath(['ffmpeg']),
  },
  {
    variable: 'DCDL_NGINX',
    debian: 'nginx-light',
    neededBy: 'the test of player servers behind nginx',
    find: () => onPath(['nginx'], ['/usr/sbin']),
  },
  {
    variable: 'DCDL_CADDY',
    debian: 'caddy',
    neededBy: 'the game over HTTPS',
    find: () => onPath(['caddy']),
  },
  {
    variable: 'DCDL_FIREFOX',
    debian: 'firefox-esr',
    neededBy: 'the game in Firefox',
    find: () => onPath(['firefox-esr', 'firefox']),
  },
  {
    variable: 'DCDL_WEBKIT_DRIVER',
    debian: 'webkit2gtk-driver xvfb xauth',
    neededBy: 'the game in WebKit (Linux)',
    find: () => onPath(['xvfb-run']) && onPath(['WebKitWebDriver']),
  },
  {
    variable: 'DCDL_PGBOUNCER',
    debian: 'pgbouncer',
    neededBy: 'the tests behind a pooler',
    find: () => onPath(['pgbouncer'], ['/usr/sbin']),
  },
  {
    variable: 'DCDL_OBS',
    debian: 'obs-studio xvfb xauth libgl1-mesa-dri libegl-mesa0 iproute2',
    neededBy: 'the tests against a real OBS (Linux, as root)',
    find: () => isRoot && onPath(['xvfb-run']) && onPath(['ip'], ['/sbin']) && onPath(['obs']),
  },
  {
    variable: 'DCDL_MOUNT',
    neededBy: 'the tests of a full disk (Linux, as root)',
    find: () => isRoot && process.platform === 'linux' && onPath(['mount']),
  },
  {
    variable: 'DCDL_OGRAF_SCHEMAS',
    neededBy: 'the check of OGraf manifests against the EBU’s schemas',
    find: () => [join(root, '../shared/ograf')].find(existsSync),
  },
];

function onPath(names, otherFolders = []) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...otherFolders];
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return folders.flatMap((folder) => names.map((name) => join(folder, name + suffix))).find(existsSync);
}

const locate = (program) => process.env[program.variable] || program.find();

function installMissing() {
  const missing = PROGRAMS.filter((program) => !locate(program)).flatMap(({ debian }) => debian?.split(' ') ?? []);
  if (missing.length === 0 || !isRoot || !onPath(['apt-get'])) return;
  console.log(`Installing ${missing.join(', ')}…`);
  const options = {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing], options);
}

function warnOfSkipped(missing) {
  if (missing.length === 0) return;
  const lines = missing.map(
    ({ debian, neededBy, variable }) =>
      `SKIPPED: ${neededBy}. ${debian ? `Install ${debian}, or set` : 'Set'} ${variable}.`,
  );
  console.warn(['', '!'.repeat(100), ...lines, '!'.repeat(100), ''].join('\n'));
}

/** Calls `work` with an environment that names each program found, and a running PostgreSQL. */
export async function withPrograms(work) {
  installMissing();
  const scratch = mkdtempSync(join(tmpdir(), 'dcdl-run-'));
  chmodSync(scratch, 0o755);
  const env = { ...process.env, DCDL_TEST_SCRATCH: scratch };
  for (const program of PROGRAMS) env[program.variable] = locate(program) || '';
  const missing = PROGRAMS.filter(({ variable }) => !env[variable]);
  warnOfSkipped(missing);

  const needsPostgres = env.DCDL_POSTGRES_BIN && !env.DCDL_TEST_POSTGRES;
  const postgres = needsPostgres
    ? startPostgres(env.DCDL_POSTGRES_BIN, await freePort(), mkdtempSync(join(scratch, 'postgres-')))
    : undefined;
  if (postgres) env.DCDL_TEST_POSTGRES = postgres.url;
  // Ctrl+C stops the child; this process stays to clean up.
  process.on('SIGINT', () => undefined);
  try {
    await work(env);
  } finally {
    postgres?.remove();
    rmSync(scratch, { recursive: true, force: true });
    warnOfSkipped(missing);
  }
}
