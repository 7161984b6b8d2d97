import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

interface Stream {
  nfd?: number;
  node: unknown;
}

interface NodeFileSystem {
  stream_ops: { fsync?: (stream: Stream) => number };
  realPath(node: unknown): string;
  tryFSOperation(operation: () => void): void;
}

/** PGlite never calls fsync, so a power cut could lose acknowledged commits. This rests on its internals: a test counts the calls. */
class DurableFileSystem extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    const addFsync = (module: unknown) => {
      const files = (module as { NODEFS: NodeFileSystem }).NODEFS;
      files.stream_ops.fsync = ({ nfd, node }) => {
        files.tryFSOperation(() => (nfd === undefined ? syncFolder(files.realPath(node)) : fs.fsyncSync(nfd)));
        return 0;
      };
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}

function syncFolder(path: string): void {
  // Windows can neither open nor sync a folder.
  if (process.platform === 'win32') return;
  const descriptor = fs.openSync(path, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

const SETTINGS = ['fsync=on', 'wal_sync_method=fsync', 'shared_buffers=48MB'];

export function openPGlite(folder: string): Promise<PGlite> {
  const defaults = PGlite.defaultStartParams.filter((parameter) => parameter !== '-F');
  const database = defaults.slice(-1).filter((last) => last === 'postgres');
  const startParams = [
    ...defaults.slice(0, defaults.length - database.length),
    ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ...database,
  ];
  return PGlite.create({ fs: new DurableFileSystem(folder), startParams });
}
