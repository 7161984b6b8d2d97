import { expect, it } from 'vitest';
import { sql } from '../sql.js';
import { scan } from './scan.js';

/** The sizes of the windows of a scan that keeps nothing, given what an entry costs in each. */
async function windows(embedded, msPerEntry) {
  const sizes = [];
  const database = {
    embedded,
    limit: (size) => sql`${sizes.push(size)}`,
    timedRows: async () => ({
      rows: [{ kept: false, last: sizes.length < msPerEntry.length }],
      tookMs: sizes.at(-1) * msPerEntry[sizes.length - 1],
    }),
  };
  await scan(database, () => sql``, null, 1);
  return sizes;
}

const [WARM, COLD] = [1 / 256, 1 / 32];

it('narrows its window while pages are cold, on the embedded database alone', async () => {
  const pages = [WARM, WARM, COLD, COLD, WARM, WARM, WARM];
  expect(await windows(true, pages)).toEqual([150, 600, 800, 192, 192, 768, 800]);
  expect(await windows(false, pages)).toEqual([150, 600, 2400, 2400, 2400, 2400, 2400]);
});
