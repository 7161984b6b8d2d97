import { open } from 'node:fs/promises';

const PAGES_BETWEEN_FLUSHES = 32;

async function flushFile(path: string): Promise<void> {
  // A table may have been dropped since it was written.
  const file = await open(path, 'r+').catch(() => null);
  await file?.datasync().finally(() => file.close());
}

/**
 * Sends written pages to the disk a few at a time, off this thread. Left alone, the system would write all of an import
 * at once half a minute later, and a command's commit would wait behind it.
 */
export class WriteBehind {
  private readonly paths = new Set<string>();
  private pages = 0;
  private flushing = false;
  private failure: Error | undefined;

  constructor(private readonly flush = flushFile) {}

  wrote(path: string): void {
    this.paths.add(path);
    if (++this.pages >= PAGES_BETWEEN_FLUSHES && !this.flushing) void this.flushAll();
  }

  /** The system reports a lost write only once, so it is kept for PostgreSQL's own next sync. */
  throwFailure(): void {
    if (this.failure) throw this.failure;
  }

  private async flushAll(): Promise<void> {
    const paths = [...this.paths];
    this.paths.clear();
    this.pages = 0;
    this.flushing = true;
    for (const path of paths) await this.flush(path).catch((error: Error) => (this.failure = error));
    this.flushing = false;
  }
}
