import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const BROWSERS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
];

export function findChromium(): string {
  const found = chosen('DCDL_CHROMIUM') ?? [...onPath(BROWSERS), ...usualBrowserPlaces()].find(existsSync);
  if (found) return found;
  throw new Error('Rendering needs Chromium, Chrome or Edge. Install one, or name its program in DCDL_CHROMIUM.');
}

export function findFfmpeg(): string {
  const found = chosen('DCDL_FFMPEG') ?? onPath(['ffmpeg']).find(existsSync);
  if (found) return found;
  throw new Error('A video file needs ffmpeg on the PATH, or named in DCDL_FFMPEG. A PNG sequence does not.');
}

function chosen(variable: string): string | undefined {
  const path = process.env[variable] || undefined;
  if (path && !existsSync(path)) throw new Error(`${variable} names ${path}, which does not exist.`);
  return path;
}

function onPath(names: string[]): string[] {
  const folders = (process.env['PATH'] ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
}

function usualBrowserPlaces(): string[] {
  if (process.platform === 'darwin') {
    return ['Google Chrome', 'Chromium', 'Microsoft Edge'].flatMap((name) =>
      ['/', homedir()].map((root) => join(root, 'Applications', `${name}.app`, 'Contents', 'MacOS', name)),
    );
  }
  const roots = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => process.env[name] ?? []);
  return [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ].flatMap((program) => roots.map((root) => join(root, program)));
}
