import { defineConfig } from 'vitest/config';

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
        test: { name: 'unit', include: ['{libs,graphics-templates,apps/!(server)}/**/*.test.ts'], testTimeout: 60_000 },
      },
      { test: { name: 'server', include: ['apps/server/**/*.test.ts'], ...realProcesses } },
      { test: { name: 'e2e', include: ['e2e/**/*.test.ts'], ...realProcesses } },
    ],
  },
});
