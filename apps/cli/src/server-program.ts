import { pathToFileURL } from 'node:url';
import { dataFolder, installedPath } from '@dcdl/files';
import type { KeptRuling, ServerOptions, ServerProgram } from '@dcdl/protocol';

export const DEFAULT_PORT = 3000;

const load = <Program>(file: string) =>
  import(/* @vite-ignore */ pathToFileURL(installedPath('dist/server', file)).href) as Promise<Program>;

export const loadServer = (): Promise<ServerProgram> => load('main.js');

/** It loads much faster than the server. */
export const loadRulingsReader = (): Promise<{ keptRulings(databaseUrl: string): Promise<KeptRuling[]> }> =>
  load('kept-rulings.js');

/** The data folder, and what the environment says. An empty variable counts as unset. */
export function storageOptions(data: string | undefined): Pick<ServerOptions, 'dataFolder' | 'databaseUrl' | 'key'> {
  return {
    dataFolder: dataFolder(data),
    databaseUrl: process.env['DATABASE_URL'] || undefined,
    key: process.env['DCDL_KEY'] || undefined,
  };
}
