import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { standAlonePage } from '../exports/built-files.js';
import { writeWithFolders } from '../exports/write-files.js';

export interface Loader {
  loader: string;
  /** The `file:///` address to give a mixer. */
  loaderUrl: string;
}

/** Writes a page that waits for a server, then shows the output at the first of its addresses to answer. */
export async function writeLoader(file: string, addresses: string[]): Promise<Loader> {
  const path = resolve(file);
  await writeWithFolders(path, await standAlonePage('DCDL Studio', 'loader.js', addresses));
  return { loader: path, loaderUrl: pathToFileURL(path).href };
}
