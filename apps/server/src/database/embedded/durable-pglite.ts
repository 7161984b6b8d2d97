import fs from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

const SYNCS_FOLDERS = process.platform !== 'win32';

interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd: number }) => number };
  tryFSOperation(operation: () => void): void;
}

/** PGlite never calls fsync, so a power cut could lose acknowledged commits. This rests on its internals: a test counts the calls. */
class DurableFileSystem extends NodeFS {
  /** Files last changed before this time are known to be on disk. */
  syncedUntil = 0;

  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    const addSyncs = (module: unknown) => {
      const files = (module as { NODEFS: NodeFileSystem }).NODEFS;
      files.stream_ops.fsync = ({ nfd }) => {
        files.tryFSOperation(() => this.sync(nfd));
        return 0;
      };
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addSyncs] } };
  }

  private sync(descriptor: number): void {
    if (!SYNCS_FOLDERS && fs.fstatSync(descriptor).isDirectory()) return;
    if (this.syncedUntil === 0 || fs.fstatSync(descriptor).mtimeMs >= this.syncedUntil) fs.fsyncSync(descriptor);
  }
}

function syncPath(path: string): void {
  const isFolder = fs.statSync(path).isDirectory();
  if (isFolder && !SYNCS_FOLDERS) return;
  const descriptor = fs.openSync(path, isFolder ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

const SETTINGS = [
  'fsync=on',
  'wal_sync_method=fsync',
  'shared_buffers=48MB',
  // Filling each new 16 MB file of the journal with zeros would hold up the command that needs it.
  'wal_init_zero=off',
  // ANALYZE holds the only connection, and reads 300 rows of a table for each unit of this.
  'default_statistics_target=10',
];

export async function openPGlite(folder: string): Promise<PGlite> {
  const startParams = [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
    ...SETTINGS.flatMap((setting) => ['-c', setting]),
  ];
  const files = new DurableFileSystem(folder);
  // After a crash PostgreSQL syncs all of its thousand files, though few have changed since they were made.
  const mark = join(folder, 'dcdl-synced');
  const syncedAt = fs.statSync(mark, { throwIfNoEntry: false })?.mtimeMs;
  if (syncedAt && syncedAt < Date.now()) files.syncedUntil = syncedAt;
  const pglite = await PGlite.create({ fs: files, startParams });
  files.syncedUntil = 0;
  if (syncedAt === undefined) {
    for (const name of ['', ...fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })])
      syncPath(join(folder, name));
    fs.writeFileSync(mark, '');
  }
  return pglite;
}
