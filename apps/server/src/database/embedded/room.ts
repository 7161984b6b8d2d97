import { randomBytes } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const PROBE_BYTES = 1024 * 1024;

/** Throws the system's error if the folder's disk is full. It writes, since a count of free blocks ignores quotas. */
export async function requireRoom(folder: string): Promise<void> {
  const probe = join(folder, 'dcdl-probe');
  try {
    await writeFile(probe, randomBytes(PROBE_BYTES));
  } finally {
    await rm(probe, { force: true });
  }
}
