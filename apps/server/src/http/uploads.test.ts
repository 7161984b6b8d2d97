import { once } from 'node:events';
import { request } from 'node:http';
import { LIMITS } from '@dcdl/protocol';
import { shortGames } from '@dcdl/testing';
import { afterAll, expect, it, vi } from 'vitest';
import { Jobs } from '../archive/jobs.js';
import { Log } from '../runtime/log.js';
import { startTestServer } from '../server.fixture.js';

const server = await startTestServer();
afterAll(server.stop);

const PREVIEW = `${server.url}/api/archive/imports?preview=true&wait=true`;
const authorization = `Bearer ${server.key}`;
const sheet = new Blob([shortGames(3000)]);

async function upload(body, headers = {}) {
  const response = await fetch(PREVIEW, {
    method: 'POST',
    body,
    duplex: 'half',
    headers: { authorization, ...headers },
  });
  return { status: response.status, ...(await response.json()) };
}

it('reads a file of many pieces whole, whether or not its size is announced', async () => {
  for (const body of [sheet, sheet.stream()]) expect((await upload(body)).report.counts.added).toBe(3000);
});

it('refuses a file past the limit, whether or not its size is announced', async () => {
  const large = new Blob([Buffer.alloc(LIMITS.uploadBytes + 1)]);
  for (const body of [large, large.stream()])
    expect(await upload(body)).toMatchObject({ status: 413, reason: 'too-large' });
});

it('refuses a compressed body', async () => {
  expect(await upload(sheet, { 'content-encoding': 'gzip' })).toMatchObject({ status: 415, reason: 'malformed' });
});

it('does nothing with a file that was cut short', async () => {
  const [jobs, faults] = [vi.spyOn(server.get(Jobs), 'start'), vi.spyOn(server.get(Log), 'error')];
  const headers = { authorization, 'content-length': sheet.size, expect: '100-continue' };
  const cut = request(PREVIEW, { method: 'POST', headers });
  await once(cut, 'continue');
  cut.write(shortGames(10), () => cut.destroy());
  await once(cut, 'error');

  expect((await upload(shortGames(1))).status).toBe(200);
  expect(jobs).toHaveBeenCalledOnce();
  expect(faults).not.toHaveBeenCalled();
});
