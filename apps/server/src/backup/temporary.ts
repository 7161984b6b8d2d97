import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PREFIX = 'dcdl-backup-';

// A copy that is still under way may add a file to a folder that is being removed.
const remove = (path: string) => rmSync(path, { recursive: true, force: true, maxRetries: 5 });

/** Removes a file or a folder once `work` has ended, or the process exits in the middle of it. */
export async function removedAfter<T>(path: string, work: () => Promise<T>): Promise<T> {
  const onExit = () => remove(path);
  process.once('exit', onExit);
  try {
    return await work();
  } finally {
    process.off('exit', onExit);
    remove(path);
  }
}

/** A folder named after this process. Those of backups that were killed go first. */
export function newScratchFolder(): string {
  for (const name of readdirSync(tmpdir())) {
    const pid = new RegExp(`^${PREFIX}(\\d+)-`).exec(name)?.[1];
    if (!pid || isRunning(Number(pid))) continue;
    try {
      remove(join(tmpdir(), name));
    } catch {
      // It is another user's.
    }
  }
  return mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
