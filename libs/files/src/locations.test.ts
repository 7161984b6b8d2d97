import { resolve } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { dataFolder } from './index.js';

afterEach(() => vi.unstubAllEnvs());

it.each([
  ['chosen', 'set', 'chosen'],
  [undefined, 'set', 'set'],
  [undefined, '', 'dcdl-data'],
])('takes the data folder %j, with DCDL_DATA at %j, to be %s', (chosen, variable, folder) => {
  vi.stubEnv('DCDL_DATA', variable);
  expect(dataFolder(chosen)).toBe(resolve(folder));
});
