import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

const CAUSES: Record<string, string> = {
  EACCES: 'permission is denied',
  EEXIST: 'a file stands where a folder is needed',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a file stands where a folder is needed',
  EROFS: 'the disk is read-only',
};

/** Writes a file, with the folders that lead to it. */
export async function writeWithFolders(
  path: string,
  content: string | Uint8Array | Iterable<Uint8Array>,
): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot write ${path}: ${CAUSES[code] ?? message}.`, { cause: error });
  }
}
