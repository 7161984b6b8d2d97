import { resolve } from 'node:path';
import { standAlonePage } from '../exports/built-files.js';
import { writeWithFolders } from '../exports/write-files.js';

/** Writes a page that waits for a server, then shows the output at the first of its addresses to answer. */
export async function writeLoader(file: string, addresses: string[]): Promise<string> {
  const path = resolve(file);
  await writeWithFolders(path, await standAlonePage('DCDL Studio', 'loader.js', addresses));
  return path;
}
