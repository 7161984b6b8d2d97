import { pathToFileURL } from 'node:url';
import { dataFolder, installedPath } from '@dcdl/files';
import type { ServerOptions, ServerProgram } from '@dcdl/protocol';

export const DEFAULT_PORT = 3000;

export const loadServer = (): Promise<ServerProgram> =>
  import(/* @vite-ignore */ pathToFileURL(installedPath('dist/server/main.js')).href) as Promise<ServerProgram>;

/** The data folder, and what the environment says. An empty variable counts as unset. */
export function storageOptions(data: string | undefined): Pick<ServerOptions, 'dataFolder' | 'databaseUrl' | 'key'> {
  return {
    dataFolder: dataFolder(data),
    databaseUrl: process.env['DATABASE_URL'] || undefined,
    key: process.env['DCDL_KEY'] || undefined,
  };
}
