import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { installedPath } from '@dcdl/files';
import { describe, expect, it } from 'vitest';

const built = (pattern) =>
  readdirSync(installedPath('dist/graphics'))
    .filter((file) => pattern.test(file))
    .map((file) => readFileSync(installedPath('dist/graphics', file), 'utf8'))
    .join('\n');

describe('the overlay’s built files', () => {
  it('hold under 100 kB of script once gzipped, with no dictionary, schema or sample', () => {
    const script = built(/\.js$/);
    expect(script).toContain('dcdl-stage');
    expect(gzipSync(script).length).toBeLessThan(100_000);
    expect(script).not.toMatch(/\.dcdl\b|ZodError|RURETECERZ/);
  });

  it('use none of the usual features that Chromium 103 lacks', () => {
    const css = /:has\(|@container|color-mix\(|\d(cq[whib]|[dsl]v[wh])\b|oklch\(|text-wrap|@scope|[;{]\s*&[\s.:]/;
    const script = /\.(toSorted|toReversed|toSpliced|withResolvers|groupBy|checkVisibility)\(/;
    expect(built(/\.(js|css)$/).match(css)?.[0]).toBeUndefined();
    expect(built(/\.js$/).match(script)?.[0]).toBeUndefined();
  });
});
