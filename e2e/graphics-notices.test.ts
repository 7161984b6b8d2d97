import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installedPath } from '@dcdl/files';
import { GRAPHICS } from '@dcdl/protocol';
import { describe, expect, it } from 'vitest';
import { exportGraphics } from './support/exports.js';

const GSAP_COMMENT = /@license Copyright [\d-]+, GreenSock/;
const LIT_COMMENT = /Copyright \d+ Google LLC\s+\* SPDX-License-Identifier: BSD-3-Clause/;
const BSD_TERMS = 'Redistributions in binary form must reproduce';
const OFL_TERMS = 'SIL OPEN FONT LICENSE Version 1.1';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const scriptsIn = (folder: string) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.js'))
    .map((file) => read(folder, file))
    .join('\n');

describe('licence notices', () => {
  it.each(['console', 'floor', 'join', 'play'])('are in the %s’s scripts and list, with its font’s', (build) => {
    const folder = installedPath('dist', build);
    expect(LIT_COMMENT.test(scriptsIn(folder))).toBe(true);
    const list = read(folder, 'LICENSES.md');
    expect(list).toContain(BSD_TERMS);
    const hasFont = readdirSync(folder).some((file) => file.endsWith('.woff2'));
    expect(list.includes('The Inter Project Authors') && list.includes(OFL_TERMS)).toBe(hasFont);
  });

  it.each(['graphics', 'hosts'])('of GSAP and Lit are in the scripts of dist/%s', (build) => {
    const scripts = scriptsIn(installedPath('dist', build));
    expect([GSAP_COMMENT, LIT_COMMENT].filter((notice) => !notice.test(scripts))).toEqual([]);
  });

  it.each([
    ['server', '## @nestjs/core'],
    ['cli', '## commander'],
  ])('are listed beside the %s', (build, library) => {
    expect(read(installedPath('dist', build, 'LICENSES.md'))).toContain(library);
  });

  it.each([
    ['casparcg', 'modern', 'Outfit', (graphic: string) => [`${graphic}.html`]],
    ['ograf', 'eighties', 'Chakra Petch', (graphic: string) => [`${graphic}/stage.mjs`, `${graphic}/LICENSES.md`]],
  ])('are in each graphic exported for %s in %s, with those of its own fonts', async (format, theme, font, filesOf) => {
    const folder = await exportGraphics(format, '--theme', theme);
    for (const graphic of GRAPHICS) {
      const text = filesOf(graphic)
        .map((file) => read(folder, file))
        .join('\n');
      const notices = [GSAP_COMMENT, LIT_COMMENT, BSD_TERMS, OFL_TERMS, '## uqr', '## DCDL Studio\n\nMIT'];
      expect(
        notices.filter((notice) => !text.match(notice)),
        graphic,
      ).toEqual([]);
      const fonts = [...text.matchAll(/## Font\n\nCopyright [\d-]+ The (.+?) Project Authors/g)].map(
        ([, name]) => name,
      );
      expect(fonts, graphic).toEqual([font, 'Inter']);
    }
  });
});
