import { readFile } from 'node:fs/promises';
import { installedPath } from '@dcdl/files';
import type { Theme } from '@dcdl/protocol';
import { readBuilt } from './built-files.js';

/** In Markdown, the licences of all that an exported graphic holds: a built script's libraries, the fonts, our code. */
export async function noticesOf(script: string, { fonts, files }: Theme): Promise<string> {
  const licences = new Set(Object.values(fonts).flatMap((font) => font?.licence ?? []));
  const textOf = (file: string) => Buffer.from(files[file]?.split(',')[1] ?? '', 'base64').toString();
  const sections = [
    await readBuilt(`${script}.LICENSES.md`),
    ...[...licences].map((file) => `## Font\n\n${textOf(file)}`),
    `## DCDL Studio\n\n${await readFile(installedPath('LICENSE'), 'utf8')}`,
  ];
  return sections.map((section) => `${section.trim()}\n`).join('\n');
}
