import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

/** The server's tests that start a server or a database. Its others are unit tests. */
const withDatabase = readdirSync(new URL('apps/server/src', import.meta.url), { recursive: true, encoding: 'utf8' })
  .map((file) => `apps/server/src/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts'))
  .filter((file) => /server\.fixture|@dcdl\/testing/.test(readFileSync(new URL(file, import.meta.url), 'utf8')));

const realProcesses = {
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 15_000, interval: 25 } },
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{libs,graphics-templates,apps}/**/*.test.ts'],
          exclude: withDatabase,
          testTimeout: 60_000,
        },
      },
      { test: { name: 'server', include: withDatabase, ...realProcesses } },
      { test: { name: 'e2e', include: ['e2e/**/*.test.ts'], ...realProcesses } },
    ],
  },
});
